// Puts what a finished game showed of one person's knowledge into their deck's log of reviews.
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
import { reviews } from "../../storage/decks/reviews.ts";
import type { SavedGame } from "../../storage/games/save.ts";
import { type DeckSetup, dealtIn } from "../asDealt.ts";
import { renewForecasts } from "./forecasts.ts";
import { roundOf } from "./rounds.ts";

/** It has an entry for each dealt pair. Null is no evidence either way. */
type Recall = ("knew" | "missed" | null)[];

const textsOf = (pair: Pair) => JSON.stringify(pair.map(({ text }) => text.trim()));

/** For a game that did not keep its pairs' ids: those of the deck's rows that read the same. */
function idsOfDealt(deck: CompleteDeck, dealt: Pair[]): (string | undefined)[] {
  const ids = new Map(wholeRows(deck).map(({ id, pair }) => [textsOf(pair), id]));
  return dealt.map((pair) => ids.get(textsOf(pair)));
}

function log(deck: CompleteDeck, ids: (string | undefined)[], recall: Recall, ended: number): void {
  const answers = ids.flatMap((id, row): [string, boolean][] =>
    id && recall[row] ? [[id, recall[row] === "knew"]] : [],
  );
  void reviews.record(deck.origin, dayOf(ended), answers);
}

export async function recordSoloGame({ save, record }: SavedGame, recall: Recall): Promise<void> {
  const round = roundOf(save);
  const deck = round && (await findDeck(round.deck));
  if (!deck) return;
  log(
    deck,
    round.ids ?? idsOfDealt(deck, dealtIn(record.setup as DeckSetup)),
    recall,
    save.touched,
  );
  void renewForecasts(deck.origin);
}

/** A pupil lacks the teacher's deck, so the pairs that they have played are gathered in a new one. */
async function gather(name: string, { deck_id, sided = false }: DeckSetup, dealt: Pair[]) {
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
  await keepDeck({ ...deck, ...fromRows([...rowsOf(deck), ...added.map((pair) => ({ pair }))]) });
}

/** Renews no forecasts, which would make a whole class fetch the engine. */
export async function recordRoomGame(
  { record, title, at }: OwnGame,
  recall: Recall,
): Promise<void> {
  const setup = record.setup as DeckSetup;
  const dealt = dealtIn(setup);
  if (dealt.length === 0) return;
  const holdsAll = (deck: CompleteDeck) => idsOfDealt(deck, dealt).every(Boolean);
  if (title && !(await decks.all()).some(holdsAll)) await gather(title, setup, dealt);
  for (const deck of await decks.all()) log(deck, idsOfDealt(deck, dealt), recall, at);
}
