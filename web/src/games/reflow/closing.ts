// Closing up. A block slides back along the ribbon, and round the end of each row, as text reflows.
import { range } from "../../lib/numbers.ts";

/** The survivors wait for the pop before they move. */
const WAIT_MS = 240;
const STEP_MS = 70;
const LEAST_MS = 300;
const MOST_MS = 1100;

export const CLOSED_UP_MS = WAIT_MS + MOST_MS;

/** Gives the transform of a column and row, when a share of the closing is `done`. */
type Placing = (column: number, row: number, done: number) => string;

export function slideFrames(from: number, to: number, width: number, place: Placing): Keyframe[] {
  const steps = Math.max(from - to, 1);
  const frame = (step: number, column: number, row: number, opacity = 1) => ({
    offset: step / steps,
    transform: place(column, row, step / steps),
    opacity,
  });
  return range(0, steps + 1).flatMap((step) => {
    const at = Math.max(from - step, to);
    const [column, row] = [at % width, Math.floor(at / width)];
    if (column > 0 || at === to) return frame(step, column, row);
    const edges = [frame(step + 0.5, -0.5, row, 0), frame(step + 0.5, width - 0.5, row - 1, 0)];
    return [frame(step, column, row), ...edges];
  });
}

/** All blocks move for the same time, so that they keep their order. */
export const slideTiming = (removed: number): KeyframeAnimationOptions => ({
  delay: WAIT_MS,
  duration: Math.min(LEAST_MS + STEP_MS * removed, MOST_MS),
  easing: "ease-in-out",
  fill: "backwards",
});
