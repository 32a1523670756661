import { useState } from "react";
import { renewForecasts } from "../../deck/progress/forecasts.ts";
import { dueRows, stageOf } from "../../deck/progress/schedule.ts";
import { today } from "../../lib/days.ts";
import type { Row } from "../../storage/decks/deckFormat.ts";
import type { StoredDeck } from "../../storage/decks/decks.ts";
import { reviews } from "../../storage/decks/reviews.ts";
import { type Question, questionFor } from "./questions.ts";

type Sitting = {
  /** Counts the questions, so that each is drawn afresh. */
  turn: number;
  question?: Question;
  /** Whether the question has been answered rightly. Undefined until it is answered. */
  knew?: boolean;
  /** The new pairs that the learner asked for. */
  fresh: Row[];
  /** The missed pairs, which return until they are known. */
  again: Row[];
  done: number;
};

/** What is due is read from the log each time, so a reload or another tab repeats nothing. */
function waiting(deck: StoredDeck, { fresh, again }: Sitting): Row[] {
  const progress = reviews.of(deck.origin).get();
  const unseen = fresh.filter(({ id }) => !progress.has(id));
  return [...dueRows(deck, progress, today()), ...unseen, ...again];
}

/** One sitting of Revise, for a deck whose progress has been read. */
export function useSitting(deck: StoredDeck, backwards: boolean) {
  const progress = () => reviews.of(deck.origin).get();

  function withNextQuestion(before: Sitting): Sitting {
    const [row] = waiting(deck, before);
    const typed = row && stageOf(progress(), row.id) === "known" && !before.again.includes(row);
    const question = row && questionFor(deck, row, { typed: Boolean(typed), backwards });
    return { ...before, turn: before.turn + 1, question, knew: undefined };
  }

  const [sitting, setSitting] = useState(() =>
    withNextQuestion({ turn: 0, fresh: [], again: [], done: 0 }),
  );

  return {
    ...sitting,
    left: waiting(deck, sitting).length,
    answer(knew: boolean): void {
      const row = sitting.question?.row;
      if (!row || sitting.knew !== undefined) return;
      void reviews.record(deck.origin, today(), [[row.id, knew ? "knew" : "missed"]]);
      void renewForecasts(deck.origin);
      const others = sitting.again.filter(({ id }) => id !== row.id);
      const again = knew ? others : [...others, row];
      setSitting({ ...sitting, knew, again, done: sitting.done + Number(knew) });
    },
    next: () => setSitting(withNextQuestion(sitting)),
    learn(count: number): void {
      const fresh = dueRows(deck, progress(), today()).slice(0, count);
      setSitting(withNextQuestion({ ...sitting, fresh, done: 0 }));
    },
  };
}
