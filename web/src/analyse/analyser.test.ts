import * as fc from "fast-check";
import { zlibSync } from "fflate";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Look } from "../engine/generated/mines.ts";
import type { callTool } from "../engine/tools.ts";
import { coveredBoard } from "../games/mines/model.ts";
import { draftInFragment, fragmentOf } from "../games/mines/position/link.ts";
import { draftOfGame } from "../games/mines/position/text.ts";
import { Analyser, HINT_WAIT_MS, PATIENCE_MS } from "./analyser.ts";
import { EMPTY, withMines, withNewPosition, withText } from "./draft.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pack = (...bytes: number[]) => btoa(String.fromCharCode(...zlibSync(Uint8Array.from(bytes))));
const row = (...looks: number[]) => ({
  region: { row: 0, col: 0, width: looks.length, height: 1, looks: pack(...looks) },
  mines: null,
});
const CHANCES = { overlay: { percents: pack(255, 100), exact: true }, safe: 0, mines: 1 };

/** An analyser whose calls are answered by the test, in any order. */
function setUp() {
  type Call = { name: string; signal: AbortSignal; resolve(result: unknown): void };
  const calls: Call[] = [];
  const call = (name: string, _: unknown, signal: AbortSignal) =>
    new Promise((resolve) => calls.push({ name, signal, resolve }));
  const analyser = new Analyser(call as typeof callTool);
  const latest = (tool: string) => calls.findLast(({ name }) => name === `mines-${tool}`);
  async function answer(call: Call | undefined, result: unknown) {
    call?.resolve(result);
    await vi.advanceTimersByTimeAsync(0);
  }
  return { analyser, latest, answer };
}

test("an edit cancels a slow search, whose late answer is never shown", async () => {
  const { analyser, latest, answer } = setUp();
  analyser.edit({ text: "1?", mines: "1" });
  await answer(latest("position"), row(1, Look.COVERED));
  const slow = latest("odds");
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  expect(analyser.shown.get()).toMatchObject({ cells: { width: 2 }, finding: { kind: "working" } });
  analyser.edit({ text: "1??", mines: "" });
  expect(slow?.signal.aborted).toBe(true);
  await answer(latest("position"), row(1, Look.COVERED, Look.COVERED));
  await answer(slow, CHANCES);
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  expect(analyser.shown.get()).toMatchObject({ finding: { kind: "needs-mines" }, busy: false });
  expect(latest("hint")).toBeUndefined();
});

test.each([
  ["a quick hint is drawn with its odds", HINT_WAIT_MS - 1, [true]],
  ["the odds do not wait for a slow hint", HINT_WAIT_MS, [false, true]],
])("%s", async (_, delay, hinted) => {
  const { analyser, latest, answer } = setUp();
  analyser.edit({ text: "1?", mines: "1" });
  const drawn: boolean[] = [];
  analyser.shown.subscribe(({ finding }) => drawn.push("hint" in finding && !!finding.hint));
  await answer(latest("position"), row(1, Look.COVERED));
  await answer(latest("odds"), CHANCES);
  await vi.advanceTimersByTimeAsync(delay);
  await answer(latest("hint"), { steps: [] });
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  expect(drawn).toEqual(hinted);
  expect(analyser.shown.get().cells?.odds.get()?.percents[1]).toBe(100);
});

test("quick strokes all count and undo one by one, but never overwrite unread typing", async () => {
  const { analyser, latest, answer } = setUp();
  analyser.edit({ text: "2x1x1\nHH", mines: "1" });
  await answer(latest("position"), row(Look.COVERED, Look.COVERED));
  await answer(latest("odds"), CHANCES);
  await answer(latest("hint"), { steps: [] });
  analyser.paint([[0, 0]], 1);
  analyser.paint([[0, 1]], Look.FLAGGED);
  analyser.paint([[0, 1]], Look.FLAGGED);
  expect(analyser.draft.get().text).toBe("2x1x1\n1F");
  for (const text of ["1", "12"]) analyser.edit({ text, mines: "1" }, "typing");
  analyser.paint([[0, 0]], 3);
  expect(analyser.draft.get().text).toBe("12");
  analyser.undo();
  analyser.undo();
  expect(analyser.draft.get().text).toBe("2x1x1\n1?");
});

test("the Mines field and a first line that states the mines follow each other", () => {
  const stated = withText({ text: "", mines: "99" }, "5x1x2\n1H1HF");
  expect(stated.mines).toBe("2");
  expect(withMines(stated, "13").text).toBe("5x1x13\n1H1HF");
  expect(withMines(stated, "").text).toBe(stated.text);
  expect(withText(stated, "1?").mines).toBe("2");
});

test("a new position drops the last one's count, but not one entered in advance", () => {
  expect(withNewPosition({ text: "1?", mines: "1" }, "2??").mines).toBe("");
  expect(withNewPosition({ text: "1?", mines: "1" }, "3x1x2\n?2?").mines).toBe("2");
  expect(withNewPosition(withText({ text: "1?", mines: "1" }, ""), "?2?").mines).toBe("");
  expect(withNewPosition({ text: "", mines: "2" }, "?2?").mines).toBe("2");
});

test("a link carries any draft", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."01?F_.\n &#%+é"), minLength: 1 });
  await fc.assert(
    fc.property(fc.record({ text, mines: fc.string() }), (draft) => {
      expect(draftInFragment(fragmentOf(draft))).toEqual(draft);
    }),
    { seed: 1 },
  );
  expect(fragmentOf({ text: "1?\n??", mines: "1" })).toBe("#position=1_.__&mines=1");
  expect(fragmentOf(EMPTY)).toBe("");
});

test("a game's position gives no mine away", () => {
  const model = coveredBoard({ width: 4, height: 2, mines: 4 }, false);
  model.cells.looks.set([2, ...[9, 10, 11, 12, 13, 14, 15]]);
  expect(draftOfGame(model).text).toBe("4x2x4\n2?F?\nFF?F");
  model.standing.status = "lost";
  expect(draftOfGame(model).text).toBe("4x2x4\n2?F?\n?F?F");
});
