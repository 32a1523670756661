import type { Deck, Face, Pair } from "../engine/generated/deck.ts";
import type { StoredDeck } from "../storage/decks/decks.ts";
import { chosenSide } from "./learning.ts";

/** What a setup says of a deck, in any game. The first `pairs` of its `deck` are dealt. */
export type DeckSetup = { pairs: number; deck?: Pair[]; deck_id?: string; sided?: boolean } & Pick<
  Deck,
  "learnt" | "every_part"
>;

export const deckSetup = (deck: StoredDeck, pairs: Pair[]) => ({
  pairs: pairs.length,
  deck: pairs.map((pair) => asDealt(deck, pair)),
  deck_id: deck.id,
  sided: deck.sided,
  learnt: chosenSide(deck),
  every_part: deck.every_part,
});

export const dealtIn = ({ deck = [], pairs }: DeckSetup) => deck.slice(0, pairs);

const FACE_FIELDS = ["text", "picture", "lang", "heard"];

export const readAlike = (ours: Pair[], theirs: Pair[]) =>
  JSON.stringify(ours, FACE_FIELDS) === JSON.stringify(theirs, FACE_FIELDS);

/** A pair with what its deck says of each side: its language, its picture, and whether it is heard. */
export function asDealt(deck: Deck, pair: Pair): Pair {
  function dealt(side: 0 | 1): Face {
    const picture = pair[side].picture ?? (deck.twins ? pair[side ? 0 : 1].picture : undefined);
    return {
      text: pair[side].text.trim(),
      picture,
      lang: deck.languages[side] || undefined,
      heard: (deck.heard?.[side] && !picture) || undefined,
    };
  }
  return [dealt(0), dealt(1)];
}
