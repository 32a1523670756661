import type { Deck, Face, Pair } from "../engine/generated/deck.ts";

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
