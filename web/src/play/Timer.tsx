import { t } from "@lingui/core/macro";
import { Pause, Timer as TimerIcon } from "lucide-react";
import { useEffect, useReducer } from "react";
import { clockTime } from "../ui/language/words.ts";
import type { Span } from "./clock.ts";
import { useScreen } from "./GameScreen.tsx";

/** The play time that a game has taken, in milliseconds. Renders again on each whole second. */
export function useElapsed({ started_at, ended_at }: Span, now: () => number): number {
  const [, render] = useReducer((count: number) => count + 1, 0);
  const elapsed = started_at === null ? 0 : Math.max(0, (ended_at ?? now()) - started_at);
  useEffect(() => {
    if (started_at === null || ended_at !== null) return;
    const timer = setTimeout(render, 1000 - (elapsed % 1000));
    return () => clearTimeout(timer);
  });
  return elapsed;
}

/** The game's clock. In solo play, the button beside it pauses. */
export function Timer({ span, now }: { span: Span; now: () => number }) {
  const { onPause } = useScreen();
  return (
    <div className="counter">
      {onPause && span.started_at !== null && span.ended_at === null ? (
        <button
          type="button"
          className="clock-button"
          aria-label={t`Pause`}
          title={t`Pause`}
          onClick={onPause}
        >
          <Pause />
        </button>
      ) : (
        <TimerIcon />
      )}
      <span role="timer" aria-label={t`Time`}>
        {clockTime(useElapsed(span, now) + (span.penalty_ms ?? 0))}
      </span>
    </div>
  );
}
