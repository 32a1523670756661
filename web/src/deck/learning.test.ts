import { expect, test, vi } from "vitest";
import { becoming, partsOf } from "../storage/decks/deckEdits.ts";
import { portable } from "../storage/decks/deckFormat.ts";
import { deckIn, deckRules } from "../storage/decks/deckParts.ts";
import { newDeck } from "../storage/decks/decks.ts";
import { learntSide } from "./learning.ts";
import { likelySide } from "./likelySide.ts";

const deckOf = (front, back, rest = {}) =>
  newDeck({ pairs: [[{ text: front }, { text: back }]], ...rest });

test.each([
  ["chien", "dog", { languages: ["fr", "en-GB"] }, "en", 0],
  ["chien", "dog", { languages: ["fr", "en"] }, "fr", 1],
  ["chien", "dog", { languages: ["fr", ""] }, "en", 0],
  ["chien", "dog", { languages: ["", "en"] }, "en", 0],
  ["chien", "dog", { languages: ["fr", "en"], heard: [true, false] }, "en", 1],
  ["le frère", "brother", {}, "en", 0],
  ["犬", "dog", {}, "en", 0],
  ["犬", "dog", {}, "ja", 1],
  ["osmosis", "a long definition ".repeat(5), {}, "en", 0],
  ["dog", "Hund", {}, "en", 1],
])("of %s and %s with %j, a page in %s types side %i", (front, back, rest, page, side) => {
  expect(likelySide(deckOf(front, back, rest), page)).toBe(side);
});

test("the setting that asked a deck backwards holds until the deck says otherwise", () => {
  const deck = deckOf("dog", "Hund");
  const settings = { [`tilenook:deck-backwards:${deck.id}`]: '{"version":1,"value":true}' };
  vi.stubGlobal("localStorage", { getItem: (key) => settings[key] ?? null });
  expect([learntSide(deck), learntSide({ ...deck, learnt: 1 })]).toEqual([0, 1]);
});

test("two devices each keep the other's setting, and both travel with the deck", () => {
  const deck = deckOf("dog", "Hund");
  const parts = partsOf(deck);
  const both = [{ learnt: 0 }, { every_part: false }]
    .map((change, at) => becoming({ ...deck, ...change })(parts, { writer: `${at}`, stamp: 1 }))
    .reduce(deckRules.join, parts);
  expect(deckRules.isSound(both)).toBe(true);
  expect(portable(deckIn(deck.origin, both))).toMatchObject({ learnt: 0, every_part: false });
});
