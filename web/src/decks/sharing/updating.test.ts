import * as fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { newBrowser, released } from "../../../tests/page.ts";
import type { Pair } from "../../engine/generated/deck.ts";
import { digest } from "../../lib/ids.ts";
import { partsOf } from "../../storage/decks/deckEdits.ts";
import {
  completeDeck,
  fromRows,
  type NewRow,
  portable,
  rowsOf,
} from "../../storage/decks/deckFormat.ts";
import { deckIn, deckRules } from "../../storage/decks/deckParts.ts";
import { newDeck, type StoredDeck } from "../../storage/decks/decks.ts";
import { combine, pairKey } from "../combining.ts";
import { isNewer, keptVersion, planUpdate, receipt } from "./updating.ts";

afterAll(() => void vi.unstubAllGlobals());

const pair = (text: string) => text.split("=").map((side) => ({ text: side })) as Pair;
const deckOf = (list: string, parts = {}) =>
  newDeck({ name: "Pets", pairs: list.split(" ").map(pair), revised: 1, ...parts });
const listOf = ({ pairs }: StoredDeck) => pairs.map(([a, b]) => `${a.text}=${b.text}`).join(" ");
const sent = (deck: StoredDeck) => completeDeck(JSON.parse(JSON.stringify(portable(deck))));
const received = (deck: StoredDeck) => ({ ...newDeck(sent(deck)), received: receipt(sent(deck)) });

const noteOfVersion2 = (deck) => ({
  revised: deck.revised,
  settings: receipt(deck).settings,
  pairs: rowsOf(deck).map(({ id, pair }) => [id, digest(pairKey(pair))]),
});

/** "ax=2" changes the pair whose front begins with a, or else adds one, and "a" removes it. */
function edited(deck: StoredDeck, edits: string[]): StoredDeck {
  let rows: NewRow[] = rowsOf(deck);
  for (const edit of edits) {
    const at = rows.findIndex((row) => row.pair[0].text[0] === edit[0]);
    if (edit.length === 1) rows = rows.filter((_, place) => place !== at);
    else if (at < 0) rows.push({ pair: pair(edit) });
    else rows[at] = { ...rows[at], pair: pair(edit) };
  }
  return { ...deck, ...fromRows(rows), revised: deck.revised + 1 };
}

function updated(ours, theirs, { keepOwn = true, takeTheirs = [] } = {}) {
  const { edit } = planUpdate(ours, theirs).update({ keepOwn, takeTheirs: new Set(takeTheirs) });
  const parts = partsOf(ours);
  return deckIn(ours.origin, deckRules.join(parts, edit(parts, { writer: "us", stamp: 99 })));
}

const FIRST = deckOf("a=1 b=1 c=1 d=1 e=1");
const NOTES = [
  ["today's note", receipt(FIRST)],
  ["a note of version 2", noteOfVersion2(FIRST)],
  ["no note", undefined],
];

test("an update brings their changes, and keeps ours unless told not to", () => {
  const ours = { ...edited(received(FIRST), ["b=mine", "e", "x=1"]), name: "Mine" };
  const theirs = sent({ ...edited(FIRST, ["a=2", "d", "y=1"]), sided: true });
  const { own, incoming, conflicts } = planUpdate(ours, theirs);
  expect([own.length, incoming.length, conflicts.length]).toEqual([3, 3, 0]);
  const deck = updated(ours, theirs);
  expect(listOf(deck)).toBe("a=2 b=mine c=1 y=1 x=1");
  expect(deck).toMatchObject({ id: ours.id, name: "Mine", sided: true });
  expect(deck.pair_ids.slice(0, 3)).toEqual(ours.pair_ids.slice(0, 3));
  expect(deck.rivals).toEqual({ name: [], faces: new Map() });
  expect(portable(updated(ours, theirs, { keepOwn: false }))).toEqual(portable(theirs));
  expect([isNewer(theirs, ours), isNewer(theirs, deck)]).toEqual([true, false]);
});

test.each(NOTES)("with %s, a pupil's back and the teacher's front both stay", (_, note) => {
  const ours = { ...edited(FIRST, ["a=mine"]), received: note };
  const theirs = sent(edited(FIRST, ["ax=1"]));
  expect(planUpdate(ours, theirs).conflicts).toEqual([]);
  expect(listOf(updated(ours, theirs))).toBe("ax=mine b=1 c=1 d=1 e=1");
});

test.each(NOTES)("with %s, a face that both changed is chosen, and the other kept", (_, note) => {
  const ours = { ...edited(FIRST, ["a=mine"]), received: note };
  const theirs = sent(edited(FIRST, ["a=theirs"]));
  const keys = planUpdate(ours, theirs).conflicts.map(({ key }) => key);
  expect(keys).toHaveLength(1);
  const backs = ({ pairs, rivals }) => [pairs[0][1], ...rivals.faces.get(ours.pair_ids[0])[1]];
  expect(backs(updated(ours, theirs))).toEqual(pair("mine=theirs"));
  expect(backs(updated(ours, theirs, { takeTheirs: keys }))).toEqual(pair("theirs=mine"));
});

test("an edit outlives the other's removal, and rows take the sender's order around ours", () => {
  const ours = edited(received(FIRST), ["a=mine", "b"]);
  const theirs = edited(FIRST, ["a", "b=2"]);
  const reversed = sent({ ...theirs, ...fromRows(rowsOf(theirs).reverse()) });
  expect(listOf(updated(ours, reversed))).toBe("a=mine e=1 d=1 c=1 b=2");
});

test("no edit of ours is lost over two updates, with any note", () => {
  const edit = fc.tuple(fc.constantFrom(..."abcdexyz"), fc.constantFrom("", "=1", "=2"));
  const edits = fc.array(edit.map((parts) => parts.join("")));
  const fronts = fc.uniqueArray(fc.constantFrom(..."abcdexyz"));
  const notes = fc.constantFrom(...NOTES);
  const holds = fc.property(fronts, edits, edits, notes, (mine, one, two, [, note]) => {
    const own = mine.map((front) => `${front}=mine`);
    let ours = edited({ ...FIRST, received: note }, own);
    const second = edited(FIRST, one);
    for (const theirs of [second, edited(second, two)]) ours = updated(ours, sent(theirs));
    expect(listOf(ours).split(" ")).toEqual(expect.arrayContaining(own));
  });
  fc.assert(holds, { seed: 1 });
});

test("a pair that both added is kept once, under our id", () => {
  const start = received(FIRST);
  const ours = { ...start, ...fromRows([...rowsOf(start), { id: "ours", pair: pair("x=1") }]) };
  expect(updated(ours, sent(edited(FIRST, ["x=1"]))).pair_ids).toEqual(ours.pair_ids);
});

test("a version is known by its origin, or by its name and most of its pairs", () => {
  const all = [deckOf("p=1 q=1"), received(FIRST)];
  const remade = deckOf("a=1 b=1 c=1 z=1");
  expect(keptVersion(all, sent({ ...edited(FIRST, ["a"]), name: "New" }))).toBe(all[1]);
  expect(keptVersion(all, sent(remade))).toBe(all[1]);
  expect(keptVersion(all, sent(deckOf("a=1 z=1")))).toBeUndefined();
  expect(keptVersion(all, sent(FIRST))).toBeUndefined();
  const followed = updated(all[1], sent(remade));
  expect(keptVersion([followed], sent({ ...remade, name: "Renamed" }))).toBe(followed);
});

test("combining leaves out repeats and unfinished rows, and turns a reversed deck", () => {
  const target = deckOf("dog=Hund =", { languages: ["en", "de"] });
  const reversed = deckOf("Hund=dog Katze=cat Maus=", { languages: ["de", "en"] });
  const { deck, added, repeats } = combine(target, [reversed, deckOf("cat=Katze dog=Köter")]);
  expect([listOf(deck), added.length, repeats]).toEqual(["dog=Hund cat=Katze dog=Köter", 2, 2]);
  expect(deck.pair_ids[0]).toBe(target.pair_ids[0]);
});

test("a deck always has a name", () => {
  expect(deckOf("a=1", { name: " " }).name).toBe("My deck");
});

test("pairs that version 2 stored with their pictures do not count as edited", async () => {
  const stored = released(2, "teacher-browser");
  for (const [, deck] of stored.databases.tilenook.decks) deck.received = noteOfVersion2(deck);
  const all = await (await newBrowser(stored)).decks.all();
  expect(all).toHaveLength(stored.databases.tilenook.decks.length);
  for (const kept of all) {
    const pairs = kept.pairs.map(([front, back]) => [front, { ...back, text: "corrected" }]);
    expect(planUpdate(kept, { ...kept, pairs })).toMatchObject({ own: [], conflicts: [] });
  }
});
