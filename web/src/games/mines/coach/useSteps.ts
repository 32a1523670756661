import { useState } from "react";
import type { Hint, Step } from "../../../engine/generated/mines.ts";
import { type Mark, marked } from "../board/marks.ts";

export type Stepping = ReturnType<typeof useSteps>;

function marksOf({ named = [], cleared = [], supposed, ...step }: Step): Mark[] {
  const wouldBe = [
    ...marked("safe", supposed?.safe ?? []),
    ...marked("mine", supposed?.mines ?? []),
  ];
  return [
    ...[...step.numbers, ...named].map((one): Mark => ({ ...one, kind: "lit" })),
    ...marked("safe", [...step.safe, ...cleared]),
    ...marked("guess", step.guess ? [step.guess] : []),
    ...marked("mine", step.mines),
    ...marked("known", step.known),
    ...wouldBe.map((mark) => ({ ...mark, supposed: true })),
  ];
}

/**
 * Keeps the place in a hint, and gives that step's marks for the board. A new hint starts at step
 * `first`: step 0 only says where to look, and step 1 begins the proof. It may open at a later `start`.
 */
export function useSteps(hint: Hint | null, first = 0, start = first) {
  const [place, setPlace] = useState({ hint, at: start });
  const last = (hint?.steps.length ?? 0) - 1;
  const at = Math.min(place.hint === hint ? place.at : start, last);
  const step = hint?.steps[at];
  const marks = step ? marksOf(step) : [];
  const go = (by: number) => setPlace({ hint, at: Math.max(first, Math.min(at + by, last)) });
  return { hint, step, marks, at, first, last, go };
}
