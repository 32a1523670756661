import "./coach.css";
import { t } from "@lingui/core/macro";
import { Bot, Lightbulb, Percent } from "lucide-react";
import { useRef, useSyncExternalStore } from "react";
import { useScreen } from "../../../play/GameScreen.tsx";
import { Button, ToolButton } from "../../../ui/controls.tsx";
import { useShortcuts } from "../../../ui/shortcuts.ts";
import type { Camera } from "../board/camera.ts";
import { asSeen } from "../board/turning.ts";
import type { useCoach } from "./useCoach.ts";

type Coach = ReturnType<typeof useCoach>;

export function CoachButtons({ coach }: { coach: Coach }) {
  const { showNotice } = useScreen();
  function hint(): void {
    // On a phone an old notice would be in the hint's place.
    showNotice();
    coach.hint();
  }
  useShortcuts({ h: hint, o: coach.toggleOdds });
  return (
    <>
      <ToolButton
        className="in-play"
        icon={Lightbulb}
        label={t`Hint`}
        aria-disabled={coach.over}
        onClick={hint}
      />
      <ToolButton
        className="in-play"
        icon={Percent}
        label={t`Odds`}
        aria-disabled={coach.over}
        aria-pressed={coach.showingOdds}
        onClick={coach.toggleOdds}
      />
      {coach.canPlay && (
        <ToolButton
          className="in-play"
          icon={Bot}
          label={t`Watch it play`}
          short={t({ message: "Watch", comment: "Short for Watch it play." })}
          aria-disabled={coach.over}
          aria-pressed={coach.watching}
          onClick={coach.toggleBot}
        />
      )}
    </>
  );
}

/** What the coach is saying. It is always in the page, so that new words are spoken. */
export function CoachPanel({ coach: { lesson, hint }, camera }: { coach: Coach; camera: Camera }) {
  const words = useRef<HTMLParagraphElement>(null);
  const place = lesson?.marks[0]?.cell;
  // Only the player moves the board, so the coach offers the way to what is out of sight.
  const outOfSight = useSyncExternalStore(
    camera.moves.subscribe,
    () => place !== undefined && !camera.shows(asSeen(place)),
  );
  function goThere(): void {
    if (!place) return;
    const [row, col] = asSeen(place);
    // The button is about to go, and would take the focus with it.
    words.current?.focus();
    camera.centreOn(row + 0.5, col + 0.5);
  }
  return (
    <div className="coach" role="status" aria-label={t`Coach`}>
      {lesson && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone a long text scrolls
        <p ref={words} tabIndex={0}>
          {lesson.text}
        </p>
      )}
      {outOfSight && <Button onClick={goThere}>{t`Go there`}</Button>}
      {lesson?.more && <Button onClick={hint}>{lesson.more}</Button>}
    </div>
  );
}
