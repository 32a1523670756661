import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { newDeck } from "../../storage/decks/decks.ts";
import { joined, review } from "../../storage/decks/reviewLog.ts";
import { withSoundStage } from "../../storage/upgrades/forecasts.ts";
import { newPerDay } from "../learning.ts";
import { markFor } from "./marks.ts";
import { dueRows, sittingRows, stageOf } from "./schedule.ts";

const settings = new Map();
vi.stubGlobal("localStorage", {
  getItem: (key) => settings.get(key) ?? null,
  setItem: (key, text) => settings.set(key, text),
});

const DAY = 100;
const deckOf = (size) => {
  const pair_ids = Array.from({ length: size }, (_, at) => `${at}`);
  return newDeck({ pairs: pair_ids.map((text) => [{ text }, { text }]), pair_ids });
};
/** Marks go by the number of days ago. */
const logged = (marks, due) => ({
  pair: "a",
  log: Object.entries(marks)
    .map(([ago, mark]) => review(DAY - Number(ago), mark))
    .reverse(),
  forecast: due && { due, difficulty: 3, stage: "known" },
});
const progressOf = (logs) => new Map(Object.entries(logs).map(([id, one]) => [id, logged(one)]));
const dueIn = (deck, logs, day = DAY) => dueRows(deck, progressOf(logs), day).map(({ id }) => id);

test("a day brings its number of new pairs once, and those that a game confused come first", () => {
  const deck = deckOf(12);
  expect(dueIn(deck, {})).toHaveLength(10);
  newPerDay(deck.origin).set(3);
  expect(dueIn(deck, { 5: { 1: "met" }, 7: { 1: "confused" } })).toEqual(["7", "5", "0"]);
  const logs = { 0: { 0: "learnt" }, 1: { 0: "learnt" } };
  expect(dueIn(deck, logs)).toEqual(["2"]);
  expect(dueIn(deck, logs, DAY + 1)).toEqual([..."01234"]);
});

test("what was missed or left half taught is still due, whatever the daily number", () => {
  const deck = deckOf(4);
  newPerDay(deck.origin).set(0);
  const logs = { 1: { 0: "shown" }, 2: { 0: "waiting", 9: "knew" }, 3: { 0: "relearnt" } };
  expect(dueIn(deck, logs)).toEqual(["2", "1"]);
  expect(stageOf(progressOf(logs), "1")).toBe("new");
});

test.each([
  [300, 24, 0],
  [17, 14, 0],
  [15, 25, 10],
])("of %i old pairs and ten new ones, a sitting has %i, and %i are new", (old, size, fresh) => {
  const logs = Object.fromEntries(Array.from({ length: old }, (_, id) => [id, { 60: "knew" }]));
  const rows = sittingRows(deckOf(400), progressOf(logs), "due", DAY);
  expect([rows.length, rows.filter(({ id }) => !logs[id]).length]).toEqual([size, fresh]);
});

const [NEW, DUE, EARLY] = [undefined, logged({ 9: "knew" }, DAY), logged({ 9: "knew" }, DAY + 5)];

test.each([
  ["missed", false, NEW, "shown"],
  ["confused", false, NEW, "confused"],
  ["matched", false, NEW, "met"],
  ["relearnt", false, NEW, "learnt"],
  ["recalled", true, NEW, "learnt"],
  ["recalled", false, NEW, "knew"],
  ["matched", false, DUE, undefined],
  ["confused", false, DUE, "missed"],
  ["recalled", false, DUE, "knew"],
  ["recalled", false, EARLY, undefined],
  ["missed", false, EARLY, "waiting"],
  ["recalled", false, logged({ 0: "waiting", 9: "knew" }), "relearnt"],
])("%s, taught %s, with the log %j is marked %s", (result, wasTaught, known, mark) => {
  expect(markFor(result, wasTaught, known, DAY)).toBe(mark);
});

test("recording a result again changes nothing", () => {
  const result = fc.constantFrom("matched", "confused", "shown", "recalled", "relearnt");
  fc.assert(
    fc.property(result, fc.boolean(), fc.constantFrom(NEW, DUE, EARLY), (one, taught, known) => {
      function after(before) {
        const mark = markFor(one, taught, before, DAY);
        return mark ? joined(before, logged({ 0: mark })) : before;
      }
      expect(after(after(known))).toEqual(after(known));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["knew", "known"],
  ["missed", "hard"],
  ["relearnt", "hard"],
])("a stored forecast of version 1 that ends in %s is %s, and keeps its day", (mark, stage) => {
  const { forecast } = withSoundStage(logged({ 0: mark, 90: "knew" }, DAY + 8));
  expect(forecast).toMatchObject({ stage, due: DAY + 8 });
});
