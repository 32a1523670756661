import { type Cell, PRESETS } from "../../../engine/generated/mines.ts";
import { clamp } from "../../../lib/numbers.ts";
import type { Area } from "../model.ts";

const WHOLE_UP_TO = PRESETS.evil.width * PRESETS.evil.height;
const BLOCK = 5;

export const isWindowed = (columns: number, rows: number) => columns * rows > WHOLE_UP_TO;

/** The cells that get an element: all of a small board, or those around the cursor. */
export function gridWindow([row, col]: Cell, columns: number, rows: number): Area {
  if (!isWindowed(columns, rows)) return { row: 0, col: 0, width: columns, height: rows };
  const side = 3 * BLOCK;
  // It moves a block at a time, so most steps of the cursor leave the elements alone.
  const start = (index: number, length: number) =>
    clamp((Math.floor(index / BLOCK) - 1) * BLOCK, 0, length - side);
  return {
    row: start(row, rows),
    col: start(col, columns),
    width: Math.min(side, columns),
    height: Math.min(side, rows),
  };
}
