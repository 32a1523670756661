import { expect, test } from "vitest";
import backup from "../../../../tests/fixtures/version-1/player-backup.json";
import { withIds } from "../upgrades/decks.ts";
import { completeDeck, fromRows, portable, rowsOf, sameContent, wholeRows } from "./deckFormat.ts";

const pair = (row: string) => row.split("=").map((text) => ({ text }));
const released = (...rows: string[]) => ({
  format: "tilenook-deck",
  version: 1,
  name: "Tiere",
  languages: ["de", "en"],
  sided: false,
  pairs: rows.map(pair),
});

test("a released deck keeps all that it held, and gets the same ids on every device", () => {
  expect(backup.decks.length).toBeGreaterThan(0);
  for (const { deck } of [...backup.decks, { deck: released("a=b", "a=b", "=", "=", "a=b") }]) {
    const upgraded = withIds(deck);
    expect(upgraded).toMatchObject({ ...deck, version: 2 });
    expect(new Set(upgraded.pair_ids).size).toBe(deck.pairs.length);
    expect(withIds(structuredClone(deck))).toEqual(upgraded);
  }
});

test("derived ids never change", () => {
  const { origin, pair_ids } = withIds(released("Hund=dog", "Hund=dog"));
  expect([origin, ...pair_ids]).toMatchInlineSnapshot(`
    [
      "1735hebcezb",
      "rzqdzeo75t",
      "181creqa7h0",
    ]
  `);
});

test("a released link, which left out half-filled rows, gives its deck's ids", () => {
  const teachers = withIds(released("Hund=dog", "Maus=", "Katze=cat"));
  const pupils = withIds(released("Hund=dog", "Katze=cat"));
  expect(pupils.origin).toBe(teachers.origin);
  expect(rowsOf(pupils)).toEqual(wholeRows(teachers));
});

test("ids outlive edits, a new order and a link, which carries only those of edited pairs", () => {
  const before = withIds(released("Hund=dgo", "Katze=cat", "Maus=mouse"));
  const [dog, cat] = rowsOf(before);
  const rows = [cat, { pair: pair("Hund=dgo") }, { ...dog, pair: pair("Hund=dog") }];
  const edited = { ...before, ...fromRows(rows) };
  const [, added] = edited.pair_ids;
  expect(edited.pair_ids).toEqual([cat.id, added, dog.id]);
  expect(before.pair_ids).not.toContain(added);
  expect(portable(edited).pair_ids).toEqual(["", added, dog.id]);
  expect(completeDeck(portable(edited))).toEqual(edited);
  expect(sameContent(before, edited)).toBe(false);
});

test.each([[undefined], [["x7"]], [["x7", "x7", "x7"]]])("the ids %j are mended", (pair_ids) => {
  const deck = completeDeck({ ...released("a=b", "c=d"), version: 2, origin: "", pair_ids });
  expect(new Set([deck.origin, ...deck.pair_ids].filter(Boolean)).size).toBe(3);
});
