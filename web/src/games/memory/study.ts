import type { Face, Pair, Standing } from "../../engine/generated/memory.ts";
import { preferenceFamily } from "../../lib/preference.ts";
import { type StoredDeck, wholePairs } from "../../storage/decks.ts";
import { afterRound, FRESH, learnt, nextRound, rowsWithAnswers, type Study } from "./rounds.ts";

/** The part of someone's own deck that is on the table. */
export type Round = { deck: string; name: string; total: number; rows: number[] };

export const studyOf = preferenceFamily<Study>("deck-study", FRESH, (value) => {
  const { next, again } = value as Study;
  return Number.isInteger(next) && again.every(Number.isInteger);
});

/** Picks the next round of a deck, starting over once all of it is learnt. */
export function dealRound(deck: StoredDeck, size: number) {
  const pairs = wholePairs(deck);
  const study = studyOf(deck.id);
  const { next, again } = study.get();
  const shrunk = next > pairs.length || again.some((row) => row >= pairs.length);
  if (shrunk || learnt(study.get()) >= pairs.length) study.set(FRESH);
  const rows = nextRound(study.get(), pairs.length, size);
  const spoken = (face: Face, lang: string) => ({
    ...face,
    text: face.text.trim(),
    lang: lang || undefined,
  });
  const withLanguages = ([front, back]: Pair): Pair => [
    spoken(front, deck.languages[0]),
    spoken(back, deck.languages[1]),
  ];
  const round: Round = { deck: deck.id, name: deck.name, total: pairs.length, rows };
  const setup = {
    pairs: rows.length,
    deck: rowsWithAnswers(pairs, rows).map(withLanguages),
    sided: deck.sided,
  };
  return { round, setup };
}

export function finishRound({ deck, rows }: Round, { missed }: Standing): void {
  const study = studyOf(deck);
  const missedRows = rows.filter((_, at) => missed.includes(at));
  study.set(afterRound(study.get(), rows, missedRows));
}
