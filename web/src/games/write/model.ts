import type { Game, Question, Setup, View } from "../../engine/generated/write.ts";
import type { Modelling } from "../../play/client.ts";

/** `last` is the question before this one, as it was left. */
export type Model = View & { last?: Question & { overruled: boolean } };
export type WriteGame = Game & { model: Model };

export const modelling: Modelling<WriteGame> = {
  fromView: (view) => view,
  withPatch({ question, last }, { fact, view }) {
    const isLeft = question && question.turn !== view.question?.turn;
    return { ...view, last: isLeft ? { ...question, overruled: fact.kind === "overrule" } : last };
  },
};

/** Python decides what can be typed. These texts surely can. */
const PLAINLY_TYPED = /^(?=.*[\p{L}\p{N}])[\p{L}\p{M}\p{N} ,;.'’()/?!¿¡-]{1,60}$/u;

function firstQuestion({ deck, deal, side = 1, new: fresh = [], heard }: Setup): Question | null {
  const row = deal?.order.find((row) => !fresh.includes(row)) ?? deal?.order[0];
  const pair = row === undefined ? undefined : deck[row];
  if (row === undefined || !pair) return null;
  const [asked, answer, isNew] = [pair[side ? 0 : 1], pair[side], fresh.includes(row)];
  const givesAway = asked.picture && asked.text === answer.text;
  if (givesAway || !(isNew || (!answer.picture && PLAINLY_TYPED.test(answer.text)))) return null;
  return {
    turn: 0,
    row,
    step: isNew ? "show" : "type",
    asked,
    language: answer.lang ?? "",
    spoken: heard && !isNew ? answer : null,
    options: [],
    chosen: null,
    answer: isNew ? answer : null,
    attempt: null,
    may_overrule: false,
  };
}

/** The sitting before the engine has started. Only the rules know where a resumed one stands. */
export function preview(setup: Setup, isResumed: boolean): Model {
  return {
    status: "playing",
    test: setup.test ?? false,
    done: 0,
    results: setup.deck.slice(0, setup.pairs).map(() => "unseen"),
    letters: [],
    question: isResumed ? null : firstQuestion(setup),
    words: [],
  };
}
