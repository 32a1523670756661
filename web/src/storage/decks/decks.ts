import { t } from "@lingui/core/macro";
import type { Deck, Face, Pair } from "../../engine/generated/deck.ts";
import { newId } from "../../lib/ids.ts";
import { Collection, type Format, fits } from "../collection.ts";
import { device } from "../device.ts";
import { sweepPictures } from "../pictureSweep.ts";
import { upgradeStoredDeck } from "../upgrades/decks.ts";
import {
  type CompleteDeck,
  completeDeck,
  isWhole,
  type Received,
  sameContent,
} from "./deckFormat.ts";
import { reviews } from "./reviews.ts";

/** `id` names this device's copy, and `changed` puts the library in order. */
export type StoredDeck = CompleteDeck & { id: string; changed: number; received?: Received };

const isFace = ({ text, picture = "" }: Face) =>
  typeof text === "string" && typeof picture === "string";

export const DECK_FORMAT: Format<StoredDeck> = {
  store: "decks",
  what: "deck",
  version: 2,
  isSound: ({ name, languages, pairs, origin, pair_ids, received }) =>
    [name, origin, languages[0], languages[1]].every((text) => typeof text === "string") &&
    pair_ids.length === pairs.length &&
    (!received || (Array.isArray(received.settings) && received.pairs.every(Array.isArray))) &&
    pairs.every(([front, back]) => isFace(front) && isFace(back)),
};

/** Long enough for a page to have done what it was opened for. */
const SWEEP_DELAY_MS = 30_000;

class DeckStore extends Collection<StoredDeck> {
  protected override async accept(key: string, stored: unknown): Promise<StoredDeck | undefined> {
    const upgraded = await upgradeStoredDeck(key, stored, (deck) => fits(DECK_FORMAT, deck));
    return super.accept(key, upgraded);
  }

  protected override load(): Promise<void> {
    setTimeout(() => sweepPictures(this.device).catch(() => {}), SWEEP_DELAY_MS);
    return super.load();
  }
}

export const decks = new DeckStore(device, DECK_FORMAT);

/** A deck from a link or a file keeps its origin and its pairs' ids. Any other gets new ones. */
export function newDeck(parts: Partial<Deck>): StoredDeck {
  const plain: Omit<Deck, "name"> = {
    format: "tilenook-deck",
    version: 2,
    languages: ["", ""],
    sided: false,
    pairs: [],
    origin: newId(),
    revised: Date.now(),
  };
  const name = parts.name?.trim() ? parts.name : t`My deck`;
  return { ...completeDeck({ ...plain, ...parts, name }), id: newId(), changed: Date.now() };
}

export const lastChangedFirst = (a: StoredDeck, b: StoredDeck) => b.changed - a.changed;

export const wholePairs = (deck: Deck): Pair[] => deck.pairs.filter(isWhole);

/** Gives a deck the progress of those that its pairs came from. */
export async function carryProgress(from: CompleteDeck[], to: CompleteDeck): Promise<void> {
  for (const { origin } of from) {
    await reviews.merge(to.origin, [...(await reviews.open(origin)).values()]);
  }
}

/** Stores a deck. An edit moves `revised` on, unless the deck brings another revision's time. */
export function keepDeck(deck: StoredDeck): Promise<boolean> {
  // Browsers evict site data unless they are asked not to.
  void navigator.storage?.persist?.().catch(() => false);
  const before = decks.items.get()?.find(({ id }) => id === deck.id);
  if (before && before.origin !== deck.origin) void carryProgress([before], deck);
  const isEdit = before?.revised === deck.revised && !sameContent(before, deck);
  const revised = isEdit ? Math.max(Date.now(), deck.revised + 1) : deck.revised;
  return decks.put({ ...deck, revised, changed: Date.now() });
}

export const findDeck = async (id: string) => (await decks.all()).find((deck) => deck.id === id);
