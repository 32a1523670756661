// Puts what a game showed of one person's knowledge into their deck's log of reviews.
// Recording a game again changes nothing.
import type { Pair } from "../../engine/generated/deck.ts";
import type { OwnGame } from "../../engine/generated/rooms.ts";
import { dayOf } from "../../lib/days.ts";
import {
  type CompleteDeck,
  fromRows,
  gatheredOrigin,
  rowsOf,
  wholeRows,
} from "../../storage/decks/deckFormat.ts";
import { decks, findDeck, keepDeck, newDeck } from "../../storage/decks/decks.ts";
import { dayOfReview, type Mark, markOf } from "../../storage/decks/reviewLog.ts";
import { reviews } from "../../storage/decks/reviews.ts";
import type { SavedGame } from "../../storage/games/save.ts";
import { type DeckSetup, dealtIn } from "../asDealt.ts";
import { renewForecasts } from "./forecasts.ts";
import { markFor, type Result } from "./marks.ts";
import { type Round, roundOf } from "./rounds.ts";
import { isLearnt } from "./schedule.ts";

const textsOf = (pair: Pair) => JSON.stringify(pair.map(({ text }) => text.trim()));

/** For a game that did not keep its pairs' ids: those of the deck's rows that read the same. */
function idsOfDealt(deck: CompleteDeck, dealt: Pair[]): (string | undefined)[] {
  const ids = new Map(wholeRows(deck).map(({ id, pair }) => [textsOf(pair), id]));
  return dealt.map((pair) => ids.get(textsOf(pair)));
}

async function log(
  { origin }: CompleteDeck,
  ids: (string | undefined)[],
  results: Result[],
  taught: boolean[],
  day: number,
): Promise<void> {
  await reviews.open(origin);
  const progress = reviews.of(origin).get();
  const marks = ids.flatMap((id, row): [string, Mark][] => {
    const result = results[row];
    const mark = id && result && markFor(result, taught[row] ?? false, progress.get(id), day);
    return mark ? [[id, mark]] : [];
  });
  void reviews.record(origin, day, marks);
}

/** Records a game as it goes. Both lists have an entry for each pair of the round. */
export async function recordAnswers(
  round: Round,
  results: Result[],
  taught: boolean[],
  at = Date.now(),
): Promise<void> {
  const deck = await findDeck(round.deck);
  if (!deck) return;
  const [ids, progress] = [round.ids ?? [], await reviews.open(deck.origin)];
  // Its miss is logged already, perhaps days ago, and putting it right is no second lapse.
  const others = results.map((result, row) => {
    const known = progress.get(ids[row] ?? "");
    if (result !== "relearnt" || !isLearnt(known)) return result;
    const last = known.log.at(-1) ?? 0;
    if (markOf(last) === "waiting")
      void reviews.record(deck.origin, dayOfReview(last), [[known.pair, "relearnt"]]);
    return null;
  });
  await log(deck, ids, others, taught, dayOf(at));
  void renewForecasts(deck.origin);
}

export async function recordSoloGame(
  { save, record }: SavedGame,
  results: Result[],
): Promise<void> {
  const round = roundOf(save);
  const deck = round && (await findDeck(round.deck));
  if (!deck) return;
  const ids = round.ids ?? idsOfDealt(deck, dealtIn(record.setup as DeckSetup));
  await recordAnswers({ ...round, ids: ids.map((id) => id ?? "") }, results, [], save.touched);
}

/** A pupil lacks the teacher's deck, so the pairs that they have played are gathered in a new one. */
async function gather(name: string, setup: DeckSetup, dealt: Pair[]) {
  const { deck_id, sided = false, learnt, every_part } = setup;
  const origin = gatheredOrigin(deck_id ?? name);
  const [front, back] = dealt[0] ?? [];
  const heard = (side: 0 | 1) => dealt.some((pair) => pair[side].heard);
  const deck =
    (await decks.all()).find((one) => one.origin === origin) ??
    newDeck({
      name,
      origin,
      sided,
      languages: [front?.lang ?? "", back?.lang ?? ""],
      heard: heard(0) || heard(1) ? [heard(0), heard(1)] : undefined,
    });
  const ids = idsOfDealt(deck, dealt);
  const added = dealt
    .filter((_, row) => !ids[row])
    .map(
      (pair) => pair.map(({ text, picture }) => ({ text, ...(picture && { picture }) })) as Pair,
    );
  await keepDeck({
    learnt,
    every_part,
    ...deck,
    ...fromRows([...rowsOf(deck), ...added.map((pair) => ({ pair }))]),
  });
}

/** Renews no forecasts, which would make a whole class fetch the engine. */
export async function recordRoomGame(
  { record, title, at }: OwnGame,
  results: Result[],
  taught: boolean[] = [],
): Promise<void> {
  const setup = record.setup as DeckSetup;
  const dealt = dealtIn(setup);
  if (dealt.length === 0) return;
  const holdsAll = (deck: CompleteDeck) => idsOfDealt(deck, dealt).every(Boolean);
  if (title && !(await decks.all()).some(holdsAll)) await gather(title, setup, dealt);
  for (const deck of await decks.all())
    await log(deck, idsOfDealt(deck, dealt), results, taught, dayOf(at));
}
