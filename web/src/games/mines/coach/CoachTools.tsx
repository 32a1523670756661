import "./coach.css";
import { t } from "@lingui/core/macro";
import { Bot, Lightbulb, Percent } from "lucide-react";
import { Button, ToolButton } from "../../../ui/controls.tsx";
import { useShortcuts } from "../../../ui/shortcuts.ts";
import type { useCoach } from "./useCoach.ts";

type Coach = ReturnType<typeof useCoach>;

export function CoachButtons({ coach }: { coach: Coach }) {
  useShortcuts({ h: coach.hint, o: coach.toggleOdds });
  return (
    <>
      <ToolButton
        icon={Lightbulb}
        label={t`Hint`}
        aria-disabled={coach.over}
        onClick={coach.hint}
      />
      <ToolButton
        icon={Percent}
        label={t`Odds`}
        aria-disabled={coach.over}
        aria-pressed={coach.showingOdds}
        onClick={coach.toggleOdds}
      />
      {coach.canPlay && (
        <ToolButton
          icon={Bot}
          label={t`Watch it play`}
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
  return (
    <div className="coach" role="status" aria-label={t`Coach`}>
      {lesson && <p>{lesson.text}</p>}
      {lesson?.more && <Button onClick={hint}>{lesson.more}</Button>}
    </div>
  );
}
