import { type CompleteDeck, type Received, sameContent } from "../../storage/decks/deckFormat.ts";
import {
  carryProgress,
  copyOf,
  decks,
  keepDeck,
  newDeck,
  type StoredDeck,
} from "../../storage/decks/decks.ts";
import { collection } from "../../storage/merge/collection.ts";

/** Keeps a deck that was read from a list, a link or a file, and changes no other. */
export async function addDeck(given: CompleteDeck, received?: Received): Promise<StoredDeck> {
  const deleted = received ? await collection.deleted().catch(() => []) : [];
  const all = await decks.all();
  // Opening one link twice should not give two decks.
  const same = all.find((other) => sameContent(other, given));
  // Under the origin of a kept or a deleted deck, it would be joined with that one.
  const isTaken =
    all.some(({ origin }) => origin === given.origin) ||
    deleted.some(({ key }) => key === `deck:${given.origin}`);
  const deck = same ?? { ...(isTaken ? copyOf(given, given.name) : newDeck(given)), received };
  if (isTaken && !same) void carryProgress([given], deck);
  await keepDeck(deck);
  return deck;
}
