import { t } from "@lingui/core/macro";
import type { Moment } from "../../play/module.ts";

type TimelineProps = {
  /** Each `step` counts the moves from 1. */
  moments: Moment[];
  moves: number;
  /** Whether the last move lost the game. */
  lost: boolean;
  at: number;
  spoken: string;
  onSeek(at: number): void;
};

/** Gives an element the width of the board that it lies under. */
function asWideAsBoard(element: HTMLElement | null) {
  const board = element?.closest(".game-stage")?.querySelector(".game-counters + *");
  if (!element || !board) return;
  const observer = new ResizeObserver(() => {
    element.style.setProperty("--board-width", `${board.clientWidth}px`);
  });
  observer.observe(board);
  return () => observer.disconnect();
}

/** A slider over a replay's moves, with a tick for each guess and mistake. */
export function Timeline({ moments, moves, lost, at, spoken, onSeek }: TimelineProps) {
  return (
    <div className="timeline" dir="ltr" ref={asWideAsBoard}>
      {moments.map(({ step, kind }) => (
        <span
          key={step}
          aria-hidden="true"
          data-kind={kind}
          data-fatal={lost && step === moves}
          style={{ left: `${(100 * step) / moves}%` }}
        />
      ))}
      <input
        type="range"
        aria-label={t`Timeline`}
        aria-valuetext={spoken}
        max={moves}
        value={at}
        onChange={({ target }) => onSeek(target.valueAsNumber)}
      />
    </div>
  );
}
