// Adds the pairs of a list or of other decks to a deck.
import { t } from "@lingui/core/macro";
import { MOST_ROWS, type Pair } from "../engine/generated/deck.ts";
import {
  type CompleteDeck,
  fromRows,
  isWhole,
  type Row,
  rowsOf,
  wholeRows,
} from "../storage/decks/deckFormat.ts";
import { numeral } from "../ui/language/words.ts";

/** Two pairs that read the same have the same key. */
export const pairKey = (pair: Pair) =>
  JSON.stringify(pair.map(({ text, picture }) => [text.trim(), picture ?? ""]));

export const isBlank = (pair: Pair) => pair.every((face) => !face.text.trim() && !face.picture);

export const isHalfFilled = (pair: Pair) => !isWhole(pair) && !isBlank(pair);

export function checkRowCount(count: number): void {
  if (count > MOST_ROWS)
    throw new Error(t`A deck holds at most ${{ most: numeral(MOST_ROWS) }} pairs.`);
}

const isReversed = ([front, back]: string[], other: string[]) =>
  Boolean(front && back) && front !== back && front === other[1] && back === other[0];

/**
 * The deck with each pair of the others that it lacks, and the ids of those. A deck whose languages
 * are the other way round is turned to fit. Throws if that makes too many pairs.
 */
export function combine<Target extends CompleteDeck>(deck: Target, others: CompleteDeck[]) {
  const rows: Row[] = rowsOf(deck);
  // The blank row that a new deck starts with would be left stranded at the top.
  while (rows.length > 0 && isBlank((rows.at(-1) as Row).pair)) rows.pop();
  const had = rows.length;
  const keys = new Set(deck.pairs.map(pairKey));
  let { languages } = deck;
  let repeats = 0;
  for (const other of others) {
    if (!languages.some(Boolean)) languages = other.languages;
    const turn = isReversed(languages, other.languages);
    for (const { id, pair: given } of wholeRows(other)) {
      const pair: Pair = turn ? [given[1], given[0]] : given;
      const key = pairKey(pair);
      if (keys.has(key)) repeats++;
      else rows.push({ id, pair });
      keys.add(key);
    }
  }
  checkRowCount(rows.length);
  const combined: Target = { ...deck, languages, ...fromRows(rows) };
  return { deck: combined, added: combined.pair_ids.slice(had), repeats };
}
