import { t } from "@lingui/core/macro";
import type { Deck, Pair } from "../../engine/generated/deck.ts";
import { device } from "../device.ts";
import { type CompleteDeck, completeDeck, idOfDeck, isWhole } from "./deckFormat.ts";
import type { StoredDeck } from "./deckParts.ts";
import { DeckStore } from "./deckStore.ts";
import { reviews } from "./reviews.ts";

export type { StoredDeck };

export const decks = new DeckStore(device);

/** A deck from a link or a file keeps its origin and its pairs' ids. Any other gets new ones. */
export function newDeck(parts: Partial<Deck>): StoredDeck {
  const plain: Omit<Deck, "name"> = {
    format: "tilenook-deck",
    version: 2,
    languages: ["", ""],
    sided: false,
    pairs: [],
    revised: Date.now(),
  };
  const name = parts.name?.trim() ? parts.name : t`My deck`;
  const deck = completeDeck({ ...plain, ...parts, name });
  return { ...deck, id: idOfDeck(deck.origin), changed: Date.now() };
}

/** A deck of its own that reads the same, and which no merge will join with the first. */
export const copyOf = (deck: Deck, name: string) => newDeck({ ...deck, name, origin: undefined });

export const lastChangedFirst = (a: StoredDeck, b: StoredDeck) => b.changed - a.changed;

export const wholePairs = (deck: Deck): Pair[] => deck.pairs.filter(isWhole);

/** Gives a deck the progress of those that its pairs came from. */
export async function carryProgress(from: CompleteDeck[], to: CompleteDeck): Promise<void> {
  for (const { origin } of from) {
    await reviews.merge(to.origin, [...(await reviews.open(origin)).values()]);
  }
}

export function keepDeck(deck: StoredDeck): Promise<boolean> {
  // Browsers evict site data unless they are asked not to.
  void navigator.storage?.persist?.().catch(() => false);
  return decks.put(deck);
}

/** The deck that has this id, or had it on another device. */
export const deckWithId = (all: StoredDeck[] | null, wanted: string) =>
  all?.find(({ id }) => id === wanted) ?? all?.find(({ ids }) => ids?.includes(wanted));

export const findDeck = async (id: string) => deckWithId(await decks.all(), id);
