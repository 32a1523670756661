import { t } from "@lingui/core/macro";
import type { Deck, Face } from "../engine/generated/decks.ts";
import { newId } from "../lib/ids.ts";
import { Collection } from "./collection.ts";
import { device } from "./device.ts";

export type StoredDeck = Deck & { id: string; changed: number };

const isFace = ({ text, picture = "" }: Face) =>
  typeof text === "string" && typeof picture === "string";

export const decks = new Collection<StoredDeck>(device, {
  store: "decks",
  what: "deck",
  version: 1,
  isSound: ({ name, languages, pairs }) =>
    typeof name === "string" &&
    typeof languages[0] === "string" &&
    typeof languages[1] === "string" &&
    pairs.every(([front, back]) => isFace(front) && isFace(back)),
});

export function newDeck(parts: Partial<Deck>): StoredDeck {
  const plain: Deck = {
    format: "tilenook-deck",
    version: 1,
    name: t`My deck`,
    languages: ["", ""],
    sided: false,
    pairs: [],
  };
  return { ...plain, ...parts, id: newId(), changed: Date.now() };
}

/** The deck as it is shared: nothing of this device. */
export function portable({ format, version, name, languages, sided, pairs }: Deck): Deck {
  return { format, version, name, languages, sided, pairs };
}

/** The rows that can be played. One that is being edited may lack a face. */
export function wholePairs(deck: Deck): Deck["pairs"] {
  return deck.pairs.filter((pair) => pair.every((face) => face.text.trim()));
}

export function keepDeck(deck: StoredDeck): Promise<boolean> {
  // Browsers evict site data unless they are asked not to.
  void navigator.storage?.persist?.().catch(() => false);
  return decks.put({ ...deck, changed: Date.now() });
}
