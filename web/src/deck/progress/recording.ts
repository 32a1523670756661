// Puts what a finished game showed of one person's knowledge into their deck's log of reviews.
import type { Pair } from "../../engine/generated/deck.ts";
import type { Tally } from "../../engine/generated/memory.ts";
import { dayOf } from "../../lib/days.ts";
import { type CompleteDeck, wholeRows } from "../../storage/decks/deckFormat.ts";
import { reviews } from "../../storage/decks/reviews.ts";

const textsOf = (pair: Pair) => JSON.stringify(pair.map(({ text }) => text.trim()));

/** For a game that did not keep its pairs' ids: those of the deck's rows that read the same. */
export function idsOfDealt(deck: CompleteDeck, dealt: Pair[]): (string | undefined)[] {
  const ids = new Map(wholeRows(deck).map(({ id, pair }) => [textsOf(pair), id]));
  return dealt.map((pair) => ids.get(textsOf(pair)));
}

/** `ids` are the dealt rows', and `ended` is a moment. Recording a game again changes nothing. */
export function recordGame(
  { origin }: CompleteDeck,
  ids: (string | undefined)[],
  { recall }: Tally,
  ended: number,
): void {
  const answers = ids.flatMap((id, row): [string, boolean][] =>
    id && recall[row] ? [[id, recall[row] === "knew"]] : [],
  );
  void reviews.record(origin, dayOf(ended), answers);
}
