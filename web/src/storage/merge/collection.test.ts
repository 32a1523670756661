import * as fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { newBrowser, reload } from "../../../tests/page.ts";
import { toyStorage } from "../../../tests/toyBrowser.ts";
import { DAY_MS } from "../../lib/days.ts";
import { Unsaved } from "../../lib/unsaved.ts";
import { Database } from "../database.ts";
import { partsOf } from "../decks/deckEdits.ts";
import { newDeck } from "../decks/decks.ts";
import { dayOfReview, review } from "../decks/reviewLog.ts";
import { newSave } from "../games/save.ts";
import { collectionOn } from "./collection.ts";
import { itemOfGame } from "./games.ts";
import { canonical } from "./items.ts";

afterAll(() => void vi.unstubAllGlobals());

async function newDevice() {
  globalThis.indexedDB = new IDBFactory();
  const local = toyStorage();
  const device = {
    database: new Database(),
    reviewDatabase: new Database("tilenook-reviews"),
    pictureDatabase: new Database("tilenook-pictures"),
    collectionDatabase: new Database("tilenook-collection"),
  };
  for (const database of Object.values(device)) await database.run(async () => {});
  const otherTabs = () => ({ postMessage() {} });
  return { ...device, unsaved: new Unsaved(), local: () => local, session: toyStorage, otherTabs };
}

const newCollection = async (now?) => collectionOn(await newDevice(), now);
const everything = async (one) => one.read((await one.keys()).sort());
const setting = (name, value, at?) => ({
  key: `setting:${name}`,
  parts: { text: JSON.stringify({ version: 1, value, at }) },
});

/** Each letter is a move, after four that every game has. */
function game(moves, changes = {}) {
  const entries = [..."0123", ...moves].map((fact, at) => ({ seat: 0, id: `${at}`, at, fact }));
  const record = { format: "tilenook-record", version: 1, rules: "toy/1", setup: {}, entries };
  return { save: { ...newSave(record), id: "g", touched: 0, ...changes }, record };
}
const movesOf = ({ entries }) =>
  entries
    .slice(4)
    .map(({ fact }) => fact)
    .join("");
const waysOf = async (one) =>
  (await one.read(["game:g"]))
    .flatMap(({ parts }) => Object.values(parts))
    .flatMap(({ record }) => (record ? movesOf(record) : []));

const wrongTime = fc.constantFrom(0, 5, 1e12, 4e12);
const moves = fc.string({ unit: fc.constantFrom("a", "b"), maxLength: 3 });
const anyItem = fc.oneof(
  fc
    .tuple(moves, fc.record({ touched: wrongTime, over: fc.boolean() }))
    .map(([played, changes]) => itemOfGame(game(played, changes))),
  fc.tuple(fc.nat(1), fc.nat(2), fc.constantFrom("knew", "missed")).map(([pair, day, mark]) => ({
    key: "reviews:o",
    parts: { [pair]: [review(day, mark)] },
  })),
  fc.tuple(fc.nat(2), wrongTime).map(([value, at]) => setting("theme", value, at)),
  fc
    .tuple(
      fc.constantFrom("reflow-path", "learn:put-right", "learn:solved:hole"),
      fc.oneof(fc.nat(3), fc.array(fc.nat(2), { maxLength: 3 })),
      wrongTime,
    )
    .map((all) => setting(...all)),
  fc
    .record({ token: fc.constantFrom("s", "t", null), turn: fc.constantFrom(1, 2), at: wrongTime })
    .map((seat) => ({ key: "seat:code", parts: { seat } })),
);

test("order and repetition do not matter, and no game or review is lost", async () => {
  const orders = fc
    .array(anyItem, { minLength: 6, maxLength: 14 })
    .chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
  const property = fc.asyncProperty(orders, async ([items, shuffled]) => {
    const [one, other] = [await newCollection(), await newCollection()];
    await one.merge(items);
    for (const item of shuffled) await other.merge([item]);
    expect(await other.merge(items)).toMatchObject({ changed: [], faults: [] });
    expect(await everything(other)).toEqual(await everything(one));
    const [ways, [logs]] = [await waysOf(other), await other.read(["reviews:o"])];
    for (const { key, parts } of items) {
      if (key === "game:g")
        expect(ways.some((way) => way.startsWith(movesOf(parts[0].record)))).toBe(true);
      if (key === "reviews:o")
        for (const [pair, [dated]] of Object.entries(parts))
          expect(logs.parts[pair].some((kept) => dayOfReview(kept) === dayOfReview(dated))).toBe(
            true,
          );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
}, 60_000);

test("three devices that play, delete and restore end equal, and keep or can bring back all", async () => {
  const who = fc.nat(2);
  const step = fc.tuple(
    fc.constantFrom("play", "play", "delete", "restore", "send"),
    who,
    who,
    moves,
  );
  const property = fc.asyncProperty(fc.array(step, { minLength: 8 }), async (steps) => {
    const all = [];
    for (const time of [0, 1e12, 4e12]) all.push(await newCollection(() => time));
    const played = [];
    for (const [action, at, to, way] of steps) {
      const [one, { key, parts }] = [all[at], itemOfGame(game(way))];
      if (action === "play") played.push(way);
      if (action === "play") await one.merge([{ key, parts }]);
      if (action === "delete") await one.remove(key, parts);
      if (action === "restore") for (const thing of await one.deleted()) await one.restore(thing);
      if (action === "send") await all[to].merge(await everything(one));
    }
    const states = await Promise.all(all.map(everything));
    for (const one of all) for (const state of states) await one.merge(state);
    expect(new Set((await Promise.all(all.map(everything))).map(canonical)).size).toBe(1);
    const ways = await waysOf(all[0]);
    for (const way of played) expect(ways.some((kept) => kept.startsWith(way))).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
}, 60_000);

test("a deletion reaches what it had seen, and moves that it had not seen outlive it", async () => {
  const page = await newBrowser();
  const stored = async () =>
    Promise.all(
      (await page.saves.all()).map(async ({ id }) => movesOf(await page.saves.readRecord(id))),
    );
  const other = await newCollection(() => 4e12);
  await other.merge(["aa", "b"].map((way) => itemOfGame(game(way))));
  await other.remove("game:g", itemOfGame(game("aa")).parts);
  const sent = await everything(other);
  globalThis.indexedDB = new IDBFactory();
  await page.collection.merge([itemOfGame(game("a"))]);
  await page.collection.merge(sent);
  expect(await stored()).toEqual(["b"]);
  await page.collection.merge([itemOfGame(game("aab"))]);
  expect((await stored()).sort()).toEqual(["aab", "b"]);
  expect(await page.collection.deleted()).toEqual([]);
});

test.each(["ab", "b", "deleted"])(
  "a game in play goes on whole after a merge (%s)",
  async (way) => {
    const page = await newBrowser();
    const playing = page.saves.create(game("a"));
    await playing.flush();
    if (way === "deleted") await page.collection.remove("game:g");
    else await page.collection.merge([itemOfGame(game(way))]);
    playing.record.entries.push({ seat: 0, id: "5", at: 5, fact: "c" });
    await playing.update({});
    expect(movesOf(await page.saves.readRecord(playing.save.get().id))).toBe("ac");
    expect((await waysOf(page.collection)).sort()).toEqual(
      way === "deleted" ? ["ac"] : [way, "ac"].sort(),
    );
  },
);

test("an untouched board does not travel", async () => {
  const page = await newBrowser();
  await page.saves.create(game("", { played: false })).flush();
  expect([await page.collection.keys(), await page.collection.hasWork()]).toEqual([[], false]);
});

test("what is deleted is kept for 30 days though the clock leaps, and its marker for good", async () => {
  const device = await newDevice();
  const visit = (day) => collectionOn(device, () => day * DAY_MS);
  const deck = { key: "deck:o", parts: { ...partsOf(newDeck({ name: "Verbs" })), "by:me": 1 } };
  await visit(0).merge([deck]);
  await visit(0).remove(deck.key);
  for (const day of [9000, 1, 8, 15, 22, 29, 30])
    expect(await visit(day).deleted()).toMatchObject([{ what: "deck", title: "Verbs", at: 0 }]);
  expect(await visit(37).deleted()).toEqual([]);
  expect((await visit(37).merge([deck])).added.deck).toBe(0);
});

test("a deleted deck keeps its pictures, and comes back by Undo, the list or a backup", async () => {
  const page = await newBrowser();
  const pairs = [[{ text: "a", picture: "data:image/png;base64,AAAA" }, { text: "b" }]];
  const deck = page.newDeck(await page.pictures.named({ name: "Verbs", pairs }));
  await page.decks.put(deck);
  const backup = await page.exportBackup();
  const ways = [
    (undo) => undo(),
    async () => page.collection.restore((await page.collection.deleted())[0]),
    () => page.importBackup(backup),
  ];
  for (const bringBack of ways) {
    const undo = await page.deleteDeck(deck);
    expect(await page.decks.all()).toEqual([]);
    await bringBack(undo);
    expect([await page.collection.deleted(), (await page.decks.all()).length]).toEqual([[], 1]);
  }
  await page.deleteDeck(deck);
  page.closeTabs();
  const later = await reload();
  for (const day of [100, 200]) await later.sweepPictures(later.device, day * DAY_MS);
  expect(await later.pictures.missing(deck)).toEqual([]);
});

test("damaged and newer items are named and stop no other, and the newer are kept", async () => {
  const device = await newDevice();
  const newer = [itemOfGame(game("a", { version: 3 })), { key: "medal:1", parts: { gold: 1 } }];
  const damaged = [null, { key: "reviews:o", parts: { bad: "log", good: [review(1, "knew")] } }];
  const { faults, changed } = await collectionOn(device).merge([
    ...newer,
    ...damaged,
    setting("sound", false),
  ]);
  expect(faults.map(({ newer }) => newer)).toEqual([true, true, false, false]);
  expect(changed).toEqual(["setting:sound", "reviews:o"]);
  await collectionOn(device).keys();
  const kept = await device.collectionDatabase.run((one) => one.getAll("newer"));
  expect(kept).toEqual(expect.arrayContaining(newer));
});

test("a setting that is set after a merge wins, even over a clock that ran ahead", async () => {
  const page = await newBrowser();
  const { Preference } = await import("../../lib/preference.ts");
  const [theme, size] = [new Preference("theme", ""), new Preference("mines-cell-size", 0)];
  const theirs = setting("theme", "dark", 4e12);
  await page.collection.merge([theirs]);
  expect(theme.get()).toBe("dark");
  theme.set("light");
  size.set(30);
  await page.collection.merge([theirs]);
  expect([theme.get(), await page.collection.keys()]).toEqual(["light", ["setting:theme"]]);
});

test("a pupil who took a new seat before the old one came back gets the old one", async () => {
  await newBrowser();
  const [seats, page] = [await import("../seats.ts"), await import("./collection.ts")];
  seats.takeSeatAs("code", "Ana");
  await page.collection.merge([
    { key: "seat:code", parts: { seat: { token: "old", turn: 1, at: 5 } } },
  ]);
  expect(seats.tokenFor("code")).toBe("old");
});

test.each([false, true])(
  "a tab that was open while storage was wiped stores all that comes back (typed since: %s)",
  async (hasTyped) => {
    const page = await newBrowser();
    const pairs = [[{ text: "a", picture: "data:image/png;base64,AAAA" }, { text: "b" }]];
    const deck = page.newDeck(await page.pictures.named({ name: "Verbs", pairs }));
    await page.decks.put(deck);
    await page.reviews.record(deck.origin, 1, [[deck.pair_ids[0], "knew"]]);
    await page.collection.merge([itemOfGame(game("a", { over: true })), setting("sound", false)]);
    const copy = await everything(page.collection);
    globalThis.indexedDB = new IDBFactory();
    for (const one of Object.values(page.device)) one.close?.();
    localStorage.removeItem("tilenook:sound");
    if (hasTyped) await page.decks.put({ ...deck, name: "Nouns" });
    await page.collection.merge(copy);
    const later = await reload();
    expect(await later.decks.all()).toMatchObject([
      { name: hasTyped ? "Nouns" : "Verbs", pairs: deck.pairs },
    ]);
    expect((await later.collection.merge(copy)).changed).toEqual([]);
  },
);

test("a seat with no stamp has another mark once another token has taken its place", async () => {
  const one = await newCollection();
  const marks = [];
  for (const token of ["a", "b"]) {
    await one.merge([{ key: "seat:code", parts: { seat: { token, turn: 1, at: 0 } } }]);
    marks.push((await one.marks()).get("seat:code"));
  }
  expect(marks[1]).not.toBe(marks[0]);
});
