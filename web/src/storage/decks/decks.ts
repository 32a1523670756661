import { t } from "@lingui/core/macro";
import type { Deck, Face, Pair } from "../../engine/generated/deck.ts";
import { newId } from "../../lib/ids.ts";
import { Collection, type Stored } from "../collection.ts";
import { device } from "../device.ts";
import { storedProgress, upgradeProgress } from "../upgrades/progress.ts";
import { type CompleteDeck, completeDeck, isWhole, sameContent } from "./deckFormat.ts";
import { reviews } from "./reviews.ts";

/** A deck as it came in a link or a file: its time, and digests of its settings and of each pair. */
export type Received = {
  revised: number;
  settings: string[];
  pairs: [id: string, digest: string][];
};

/** `id` names this device's copy, and `changed` puts the library in order. */
export type StoredDeck = CompleteDeck & { id: string; changed: number; received?: Received };

const isFace = ({ text, picture = "" }: Face) =>
  typeof text === "string" && typeof picture === "string";

/** The first release let a name be empty, and a link or a file may hold such a deck. */
const named = <Any extends Deck>(deck: Any): Any =>
  deck.name.trim() ? deck : { ...deck, name: t`My deck` };

/** The result is always the same, so it need not be written back until the deck is edited. */
function upgrade(stored: unknown): unknown {
  const deck = stored as StoredDeck | null;
  try {
    return deck?.version === 1 ? named({ ...deck, ...completeDeck(deck) }) : stored;
  } catch {
    return stored;
  }
}

class DeckStore extends Collection<StoredDeck> {
  /** Version 1 kept progress by row number, so it must be upgraded before any edit moves rows. */
  protected override async accept(key: string, stored: unknown): Promise<StoredDeck | undefined> {
    const deck = await super.accept(key, stored);
    if (deck && (stored as Stored).version === 1)
      await upgradeProgress(deck, deck.changed, storedProgress(deck.id));
    return deck;
  }
}

export const decks = new DeckStore(device, {
  store: "decks",
  what: "deck",
  version: 2,
  upgrade,
  isSound: ({ name, languages, pairs, origin, pair_ids }) =>
    [name, origin, languages[0], languages[1]].every((text) => typeof text === "string") &&
    pair_ids.length === pairs.length &&
    pairs.every(([front, back]) => isFace(front) && isFace(back)),
});

/** A deck from a link or a file keeps its origin and its pairs' ids. Any other gets new ones. */
export function newDeck(parts: Partial<Deck>): StoredDeck {
  const plain: Deck = {
    format: "tilenook-deck",
    version: 2,
    name: t`My deck`,
    languages: ["", ""],
    sided: false,
    pairs: [],
    origin: newId(),
    revised: Date.now(),
  };
  return { ...named(completeDeck({ ...plain, ...parts })), id: newId(), changed: Date.now() };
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
