import { t } from "@lingui/core/macro";
import type { Overlay, Review } from "../../../engine/generated/mines.ts";
import { say } from "../../../ui/language/language.ts";
import { type Mark, marked } from "../board/marks.ts";

/** What the coach says apart from a hint, and what it points at. */
/** A screen reader is not told of a `quiet` one, which says only what the cells do. */
export type Remark = { text: string; marks: Mark[]; quiet?: boolean };

export function reviewRemark({ reason, safe, guess, wrong_flags = [] }: Review): Remark {
  return {
    text: say(reason),
    marks:
      wrong_flags.length > 0
        ? marked("lit", wrong_flags)
        : [...marked("safe", safe), ...marked("guess", guess ? [guess] : [])],
  };
}

/** The verdict with no word of any other cell, for a player who may yet undo the click. */
export function bareVerdict({ verdict }: Review): Remark {
  const texts = {
    mistake: t`A mistake.`,
    worse: t`A worse guess than needed.`,
    forced: t`A forced guess.`,
  };
  return { text: texts[verdict], marks: [] };
}

/** What the figures on the board leave unsaid. It may be nothing. */
export function oddsCaption({ exact, untouched: percent = 0 }: Omit<Overlay, "percents">): string {
  const rest = exact
    ? t`Each cell with no figure has a ${percent}% chance of a mine.`
    : t`Each cell with no figure has about a ${percent}% chance of a mine.`;
  const estimates = t`This is too tangled to count, so odds marked ~ are estimates.`;
  return [percent > 0 && rest, !exact && estimates].filter(Boolean).join(" ");
}
