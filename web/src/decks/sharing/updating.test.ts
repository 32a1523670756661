import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Pair } from "../../engine/generated/deck.ts";
import {
  completeDeck,
  fromRows,
  type NewRow,
  portable,
  rowsOf,
} from "../../storage/decks/deckFormat.ts";
import { newDeck, type StoredDeck } from "../../storage/decks/decks.ts";
import { combine } from "../combining.ts";
import { isNewer, keptVersion, planUpdate, receipt } from "./updating.ts";

const pair = (text: string) => text.split("=").map((side) => ({ text: side })) as Pair;
const deckOf = (list: string, parts = {}) =>
  newDeck({ name: "Pets", pairs: list.split(" ").map(pair), revised: 1, ...parts });
const listOf = ({ pairs }: StoredDeck) => pairs.map(([a, b]) => `${a.text}=${b.text}`).join(" ");
const sent = (deck: StoredDeck) => completeDeck(JSON.parse(JSON.stringify(portable(deck))));
const received = (deck: StoredDeck) => ({ ...newDeck(sent(deck)), received: receipt(sent(deck)) });

/** "a=2" changes the pair whose front is a, or else adds one, and "a" removes it. */
function edited(deck: StoredDeck, edits: string[]): StoredDeck {
  let rows: NewRow[] = rowsOf(deck);
  for (const edit of edits) {
    const at = rows.findIndex((row) => row.pair[0].text === edit[0]);
    if (edit.length === 1) rows = rows.filter((_, place) => place !== at);
    else if (at < 0) rows.push({ pair: pair(edit) });
    else rows[at] = { ...rows[at], pair: pair(edit) };
  }
  return { ...deck, ...fromRows(rows), revised: deck.revised + 1 };
}

const FIRST = deckOf("a=1 b=1 c=1 d=1 e=1");

test("an update brings their changes, and keeps ours unless told not to", () => {
  const ours = { ...edited(received(FIRST), ["b=mine", "c=mine", "e", "x=1"]), name: "Mine" };
  const theirs = sent({ ...edited(FIRST, ["a=2", "c=2", "d", "y=1"]), sided: true });
  const { updated, own, incoming } = planUpdate(ours, theirs);
  expect([own.length, incoming.length]).toEqual([4, 3]);
  expect(listOf(updated(true))).toBe("a=2 b=mine c=mine y=1 x=1");
  expect(updated(true)).toMatchObject({ id: ours.id, name: "Mine", sided: true });
  expect(updated(true).pair_ids.slice(0, 3)).toEqual(ours.pair_ids.slice(0, 3));
  expect(portable(updated(false))).toEqual(portable(theirs));
  expect([isNewer(theirs, ours), isNewer(theirs, updated(true))]).toEqual([true, false]);
});

test("no edit of ours is lost over two updates, with or without a receipt", async () => {
  const edit = fc.tuple(fc.constantFrom(..."abcdexyz"), fc.constantFrom("", "=1", "=2"));
  const edits = fc.array(edit.map((parts) => parts.join("")));
  const fronts = fc.uniqueArray(fc.constantFrom(..."abcdexyz"));
  const holds = fc.property(fronts, edits, edits, fc.boolean(), (mine, one, two, noted) => {
    const own = mine.map((front) => `${front}=mine`);
    let ours = edited(noted ? received(FIRST) : newDeck(sent(FIRST)), own);
    const second = edited(FIRST, one);
    for (const theirs of [second, edited(second, two)])
      ours = planUpdate(ours, sent(theirs)).updated(true);
    expect(listOf(ours).split(" ")).toEqual(expect.arrayContaining(own));
  });
  await fc.assert(holds, { seed: 1 });
});

test("a pair that both added is kept once, under our id", () => {
  const start = received(FIRST);
  const ours = { ...start, ...fromRows([...rowsOf(start), { id: "ours", pair: pair("x=1") }]) };
  const deck = planUpdate(ours, sent(edited(FIRST, ["x=1"]))).updated(true);
  expect(deck.pair_ids).toEqual(ours.pair_ids);
});

test("a version is known by its origin, or by its name and most of its pairs", () => {
  const all = [deckOf("p=1 q=1"), received(FIRST)];
  expect(keptVersion(all, sent({ ...edited(FIRST, ["a"]), name: "New" }))).toBe(all[1]);
  expect(keptVersion(all, sent(deckOf("a=1 b=1 c=1 z=1")))).toBe(all[1]);
  expect(keptVersion(all, sent(deckOf("a=1 z=1")))).toBeUndefined();
  expect(keptVersion(all, sent(FIRST))).toBeUndefined();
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
