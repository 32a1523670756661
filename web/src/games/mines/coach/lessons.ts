import { t } from "@lingui/core/macro";
import type { Cell, Hint, Review } from "../../../engine/generated/mines.ts";
import { say } from "../../../ui/language.ts";

export type Mark = { cell: Cell; kind: "lit" | "safe" | "mine" | "guess" | "waiting" | "start" };

/** What the coach says, and what it points at. `more` names the next step, if there is one. */
export type Lesson = { text: string; marks: Mark[]; more?: string };

const marked = (kind: Mark["kind"], cells: Cell[]) => cells.map((cell): Mark => ({ cell, kind }));

export function hintLesson(hint: Hint, answered: boolean): Lesson {
  const lit = marked("lit", hint.numbers);
  if (!answered) return { text: say(hint.look), marks: lit, more: t`Show the answer` };
  return {
    text: say(hint.reason),
    marks: [
      ...marked("safe", hint.safe),
      ...marked("guess", hint.guess ? [hint.guess] : []),
      ...marked("mine", hint.mines),
      ...lit,
    ],
  };
}

export function reviewLesson({ reason, safe, guess, wrong_flags = [] }: Review): Lesson {
  return {
    text: say(reason),
    marks:
      wrong_flags.length > 0
        ? marked("lit", wrong_flags)
        : [...marked("safe", safe), ...marked("guess", guess ? [guess] : [])],
  };
}
