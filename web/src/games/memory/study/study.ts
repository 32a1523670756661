import { asDealt } from "../../../deck/asDealt.ts";
import { renewForecasts } from "../../../deck/progress/forecasts.ts";
import { idsOfDealt, recordGame } from "../../../deck/progress/recording.ts";
import { afterRound, nextRound, rowsWithAnswers } from "../../../deck/progress/rounds.ts";
import { hardRows } from "../../../deck/progress/schedule.ts";
import { MIN_PAIRS, type Setup, type Standing } from "../../../engine/generated/memory.ts";
import { wholeRows } from "../../../storage/decks/deckFormat.ts";
import { findDeck, type StoredDeck, wholePairs } from "../../../storage/decks/decks.ts";
import { reviews } from "../../../storage/decks/reviews.ts";
import { studyOf } from "../../../storage/decks/study.ts";
import type { SavedGame } from "../../../storage/games/save.ts";

/** The part of someone's own deck that is on the table. `rows` count the deck's whole pairs. */
export type Round = {
  deck: string;
  name: string;
  total: number;
  rows: number[];
  /** The pairs' ids, which a save of version 1 lacks. */
  ids?: string[];
  /** It was dealt from the hard pairs alone. */
  hard?: boolean;
};

/** The part of a setup that deals these rows of a deck. */
export function setupFor(deck: StoredDeck, rows: number[]) {
  return {
    pairs: rows.length,
    deck: rowsWithAnswers(wholePairs(deck), rows).map((pair) => asDealt(deck, pair)),
    deck_id: deck.id,
    sided: deck.sided,
  };
}

/** Picks the next round of a deck, or of its hard pairs if it has any. */
export async function dealRound(deck: StoredDeck, size: number, onlyHard = false): Promise<Round> {
  const all = wholeRows(deck).map(({ id }) => id);
  const progress = onlyHard && (await reviews.open(deck.origin));
  const hardIds = progress ? hardRows(deck, progress).map(({ id }) => id) : [];
  const hard = hardIds.length > 0;
  // One hard pair cannot make a game by itself.
  const pool = hard
    ? [...new Set([...hardIds, ...all])].slice(0, Math.max(hardIds.length, MIN_PAIRS))
    : all;
  const ids = nextRound(studyOf(deck.origin).get(), pool, size);
  const rows = ids.map((id) => all.indexOf(id));
  return { deck: deck.id, name: deck.name, total: pool.length, rows, ids, hard };
}

export async function finishRound(
  round: Round,
  { save, record }: SavedGame,
  standing: Standing,
): Promise<void> {
  const deck = await findDeck(round.deck);
  if (!deck) return;
  const dealt = (record.setup as Setup).deck?.slice(0, round.rows.length) ?? [];
  const ids = round.ids ?? idsOfDealt(deck, dealt);
  const study = studyOf(deck.origin);
  const played = ids.filter((id) => id !== undefined);
  const missed = standing.missed.flatMap((row) => ids[row] ?? []);
  study.set(afterRound(study.get(), played, missed));
  // Of several people at one screen, the first is taken to be the one whose deck it is.
  const own = standing.tallies.find(({ player }) => player.kind === "person");
  if (own) recordGame(deck, ids, own, save.touched);
  void renewForecasts(deck.origin);
}
