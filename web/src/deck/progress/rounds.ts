// Which pairs come next in solo play. Nothing is stored for this: it follows from the finished games.
import { wholeRows } from "../../storage/decks/deckFormat.ts";
import type { StoredDeck } from "../../storage/decks/decks.ts";
import { dayOfReview, markOf } from "../../storage/decks/reviewLog.ts";
import { reviews } from "../../storage/decks/reviews.ts";
import type { Save } from "../../storage/games/save.ts";
import { saves } from "../../storage/games/saves.ts";
import { undatedRounds } from "../../storage/upgrades/progress.ts";

export type Choice = "due" | "all" | "hard";

/** The part of someone's own deck that a game deals. `rows` count the deck's whole pairs. */
export type Round = {
  deck: string;
  name: string;
  total: number;
  rows: number[];
  /** The pairs' ids, which a save of version 1 lacks. */
  ids?: string[];
  /** How the pairs were chosen, if it is a sitting of revision. */
  choice?: Choice;
};

/** Every game keeps its round in the same place. */
export const roundOf = ({ extra }: Pick<Save, "extra">) =>
  (extra as { round?: Round | null } | undefined)?.round;

/** The pairs that have been played, longest unseen first, and whether each is to come back. */
export async function playedPairs(deck: StoredDeck): Promise<Map<string, boolean>> {
  const progress = await reviews.open(deck.origin);
  const ids = wholeRows(deck).map(({ id }) => id);
  const played = new Map<string, boolean>();
  const inDeck = new Set(ids);
  function note(id: string, comesBack: boolean): void {
    played.delete(id);
    if (inDeck.has(id)) played.set(id, comesBack);
  }
  // Reviews speak for the pairs that were met elsewhere, such as in a lesson.
  const lastReview = (id: string) => progress.get(id)?.log.at(-1) ?? 0;
  const lastDay = (id: string) => dayOfReview(lastReview(id));
  for (const id of ids.filter(lastReview).sort((a, b) => lastDay(a) - lastDay(b)))
    note(id, ["confused", "missed", "waiting"].includes(markOf(lastReview(id))));
  const deckIds = deck.ids ?? [deck.id];
  const games = (await saves.all())
    .filter(
      ({ summary, level }) => summary && level.split(/[:+]/).some((part) => deckIds.includes(part)),
    )
    .sort((a, b) => a.touched - b.touched);
  for (const [id, comesBack] of undatedRounds(deck.origin, games)) note(id, comesBack);
  for (const save of games) {
    const [round, toRepeat] = [roundOf(save), save.summary?.to_repeat];
    if (round && toRepeat)
      for (const [at, row] of round.rows.entries())
        note((round.ids ? round.ids[at] : ids[row]) ?? "", toRepeat.includes(at));
  }
  return played;
}

/** Up to half of a round are pairs that come back. Then come new ones, and the longest unseen. */
export async function nextRound(deck: StoredDeck, size: number): Promise<Round> {
  const all = wholeRows(deck).map(({ id }) => id);
  const played = await playedPairs(deck);
  const seen = [...played.keys()];
  const back = seen.filter((id) => played.get(id));
  const fresh = all.filter((id) => !played.has(id));
  const soon = back.slice(0, Math.ceil(size / 2));
  const ids = [...new Set([...soon, ...fresh, ...back, ...seen])].slice(0, size);
  const rows = ids.map((id) => all.indexOf(id));
  return { deck: deck.id, name: deck.name, total: all.length, rows, ids };
}
