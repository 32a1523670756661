import type { Face, Pair, Standing } from "../../engine/generated/memory.ts";
import { preferenceFamily } from "../../lib/preference.ts";
import { type StoredDeck, wholePairs } from "../../storage/decks.ts";
import { afterRound, FRESH, learnt, nextRound, rowsWithAnswers, type Study } from "./rounds.ts";

/** The part of someone's own deck that is on the table. */
export type Round = { deck: string; name: string; total: number; rows: number[] };

const FAMILY = "deck-study";

function isStudy(value: unknown): value is Study {
  const { next, again } = value as Study;
  return Number.isInteger(next) && again.every(Number.isInteger);
}

export const studyOf = preferenceFamily<Study>(FAMILY, FRESH, isStudy);

/** Of a backup's progress in a deck and ours, the further. Undefined for any other setting. */
export function mergeStudy(name: string, ours: unknown, theirs: unknown): Study | undefined {
  if (!name.startsWith(`${FAMILY}:`) || !isStudy(ours) || !isStudy(theirs)) return undefined;
  return (learnt(theirs) - learnt(ours) || theirs.next - ours.next) > 0 ? theirs : ours;
}

/** The part of a setup that deals these rows of a deck. */
export function setupFor(deck: StoredDeck, rows: number[]) {
  const spoken = (face: Face, side: 0 | 1) => ({
    ...face,
    text: face.text.trim(),
    lang: deck.languages[side] || undefined,
    heard: (deck.heard?.[side] && !face.picture) || undefined,
  });
  const withLanguages = ([front, back]: Pair): Pair => [spoken(front, 0), spoken(back, 1)];
  return {
    pairs: rows.length,
    deck: rowsWithAnswers(wholePairs(deck), rows).map(withLanguages),
    deck_id: deck.id,
    sided: deck.sided,
  };
}

/** Picks the next round of a deck, starting over once all of it is learnt. */
export function dealRound(deck: StoredDeck, size: number): Round {
  const total = wholePairs(deck).length;
  const study = studyOf(deck.id);
  const { next, again } = study.get();
  const shrunk = next > total || again.some((row) => row >= total);
  if (shrunk || learnt(study.get()) >= total) study.set(FRESH);
  return { deck: deck.id, name: deck.name, total, rows: nextRound(study.get(), total, size) };
}

export function finishRound({ deck, rows }: Round, { missed }: Standing): void {
  const study = studyOf(deck);
  const missedRows = rows.filter((_, at) => missed.includes(at));
  study.set(afterRound(study.get(), rows, missedRows));
}
