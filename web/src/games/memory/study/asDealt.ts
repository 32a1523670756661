import type { Deck, Face, Pair } from "../../../engine/generated/deck.ts";

/** A pair with what its deck says of each side: its language, and whether it is heard. */
export function asDealt(deck: Deck, [front, back]: Pair): Pair {
  const spoken = (face: Face, side: 0 | 1) => ({
    ...face,
    text: face.text.trim(),
    lang: deck.languages[side] || undefined,
    heard: (deck.heard?.[side] && !face.picture) || undefined,
  });
  return [spoken(front, 0), spoken(back, 1)];
}
