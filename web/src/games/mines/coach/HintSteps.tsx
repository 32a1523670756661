import "./coach.css";
import { t } from "@lingui/core/macro";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import type { Hint } from "../../../engine/generated/mines.ts";
import { Button, IconButton } from "../../../ui/controls.tsx";
import { say } from "../../../ui/language.ts";
import { type Mark, marked } from "../board/marks.ts";
import { lessonOf, patternName } from "./patterns.ts";

export type Stepping = ReturnType<typeof useSteps>;

/**
 * Keeps the place in a hint, and gives that step's marks for the board. A new hint starts at step
 * `first`: step 0 only says where to look, and step 1 begins the proof.
 */
export function useSteps(hint: Hint | null, first = 0) {
  const [place, setPlace] = useState({ hint, at: first });
  const last = (hint?.steps.length ?? 0) - 1;
  const at = Math.min(place.hint === hint ? place.at : first, last);
  const step = hint?.steps[at];
  const marks: Mark[] = step
    ? [
        ...step.numbers.map((number): Mark => ({ ...number, kind: "lit" })),
        ...marked("safe", step.safe),
        ...marked("guess", step.guess ? [step.guess] : []),
        ...marked("mine", step.mines),
        ...marked("known", step.known),
      ]
    : [];
  const go = (by: number) => setPlace({ hint, at: Math.max(first, Math.min(at + by, last)) });
  return { hint, step, marks, at, first, last, go };
}

/** The step's sentence, its pattern, and the buttons. Put it in a `.coach` with the role status. */
export function HintSteps({ stepping }: { stepping: Stepping }) {
  const { hint, step, at, first, last, go } = stepping;
  if (!hint || !step) return null;
  const { pattern, reduced } = hint;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone a long text scrolls */}
      <p tabIndex={0}>
        <span aria-hidden="true">{say(step.text)}</span>
        <span className="unseen">{say(step.spoken)}</span>{" "}
        {pattern && (at === 0 || at === last) && (
          <Link className="pattern" href={`/learn?lesson=${lessonOf(pattern, reduced)}`}>
            {patternName(pattern, reduced)}
          </Link>
        )}
      </p>
      {last > first && (
        // Kept out of the announcement, which would otherwise read the buttons at every step.
        <div className="steps" aria-live="off">
          {at > 0 && (
            <IconButton
              icon={ChevronLeft}
              label={t`Previous step`}
              aria-disabled={at === first}
              onClick={() => go(-1)}
            />
          )}
          <Button
            className={at > 0 ? "icon" : ""}
            aria-label={at > 0 ? t`Next step` : undefined}
            aria-disabled={at === last}
            onClick={() => go(1)}
          >
            {at > 0 ? <ChevronRight /> : t`Explain`}
          </Button>
        </div>
      )}
    </>
  );
}
