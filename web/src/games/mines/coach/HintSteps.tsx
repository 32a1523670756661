import "./coach.css";
import { t } from "@lingui/core/macro";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { Link } from "wouter";
import { Button, IconButton } from "../../../ui/controls/controls.tsx";
import { say } from "../../../ui/language/language.ts";
import { patternName, tutorialOf } from "./patterns.ts";
import type { Stepping } from "./useSteps.ts";

/** The step's sentence, its pattern, and the buttons. Put it in a `.coach` with the role status. */
export function HintSteps({ stepping }: { stepping: Stepping }) {
  const { hint, step, at, first, last, go } = stepping;
  if (!hint || !step) return null;
  const { pattern, reduced } = hint;
  const isNamed = pattern && (at === 0 || at === last);
  return (
    <>
      {/* On a phone a long text scrolls, so it needs a tab stop: its link, or else itself. */}
      <p tabIndex={isNamed ? -1 : 0}>
        <span aria-hidden="true">{say(step.text)}</span>
        <span className="unseen">{`${say(step.spoken)}\u00a0`}</span>{" "}
        {isNamed && (
          <Link
            className="pattern"
            aria-live="off"
            href={`/learn?lesson=${tutorialOf(pattern, reduced)}`}
          >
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
