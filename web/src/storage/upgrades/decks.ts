// Older decks, from the database, a file or a link.

import { t } from "@lingui/core/macro";
import type { Deck, Pair } from "../../engine/generated/deck.ts";
import { digest } from "../../lib/ids.ts";
import {
  type CompleteDeck,
  completeDeck,
  derivedId,
  isWhole,
  type Received,
  rowsOf,
} from "../decks/deckFormat.ts";
import { pictures } from "../pictures.ts";

/** Version 1 had no ids. They come from what a link to it held, so that every device agrees. */
export function withIds(deck: Deck): CompleteDeck {
  if (deck.version !== 1) return completeDeck(deck);
  const { name, pairs } = deck;
  return completeDeck({
    ...deck,
    name: name.trim() ? name : t`My deck`,
    origin: digest(JSON.stringify([name, pairs.filter(isWhole).map(derivedId)])),
    revised: 0,
    pair_ids: pairs.map((pair, at) => (isWhole(pair) ? "" : digest(`${name} ${at}`))),
  });
}

const noted = (pair: Pair) =>
  digest(JSON.stringify(pair.map(({ text, picture }) => [text.trim(), picture ?? ""])));

/** The deck must have its ids, since those that an older one leaves out derive from data URLs. */
export async function withPictureNames<Any extends CompleteDeck & { received?: Received }>(
  deck: Any,
): Promise<Any> {
  const named = await pictures.named(deck);
  if (named === deck || !deck.received) return named;
  // A pair that is as it came must not pass for an edit, now that its digest is another.
  const renamed = new Map(
    rowsOf(named).map(({ pair }, at) => [noted(deck.pairs[at] ?? pair), noted(pair)]),
  );
  const pairs = deck.received.pairs.map(([id, ...digests]) => [
    id,
    ...digests.map((old) => renamed.get(old) ?? old),
  ]);
  return { ...named, received: { ...deck.received, pairs } };
}
