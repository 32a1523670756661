import "./coach.css";
import { Bot, Lightbulb, Percent } from "lucide-react";
import { ToolButton } from "../../../ui/controls.tsx";
import type { useCoach } from "./useCoach.ts";

type Coach = ReturnType<typeof useCoach>;

export function CoachButtons({ coach }: { coach: Coach }) {
  return (
    <>
      <ToolButton icon={Lightbulb} label="Hint" aria-disabled={coach.over} onClick={coach.hint} />
      <ToolButton
        icon={Percent}
        label="Odds"
        aria-disabled={coach.over}
        aria-pressed={coach.showingOdds}
        onClick={coach.toggleOdds}
      />
      {coach.canPlay && (
        <ToolButton
          icon={Bot}
          label="Watch it play"
          aria-disabled={coach.over}
          aria-pressed={coach.watching}
          onClick={coach.toggleBot}
        />
      )}
    </>
  );
}

/** What the coach is saying. It is always in the page, so that new words are spoken. */
export function CoachPanel({ coach: { lesson, hint } }: { coach: Coach }) {
  function answer(): void {
    hint();
    // This button is about to go, and the next thing to do is on the board.
    document
      .querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')
      ?.focus({ preventScroll: true });
  }
  return (
    <div className="coach" role="status" aria-label="Coach">
      {lesson && <p>{lesson.text}</p>}
      {lesson?.more && (
        <button type="button" className="button" onClick={answer}>
          {lesson.more}
        </button>
      )}
    </div>
  );
}
