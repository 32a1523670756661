// Fits a ribbon to its space. One that is too long goes on beside itself, as a newspaper's column does.
import { MAX_WIDTH } from "../../engine/generated/reflow.ts";
import { range } from "../../lib/numbers.ts";
import type { Size } from "../../ui/page/useSize.ts";

/** The side of a block's place, in pixels. The least leaves 24 for the block itself. */
export const SIDES = { least: 26, most: 80 };
/** Between two strips, in sides. */
const GAP = 0.7;
/** Room for the rings of the outer blocks. */
const MARGIN = 4;

/**
 * Wraps `count` blocks at `columns`, in the fewest strips of `rows` that keep them large enough.
 * If none do, `height` is more than the space has, and the ribbon scrolls.
 */
export function fold(count: number, columns: number, space: Size) {
  const [across, down] = [space.width - 2 * MARGIN, space.height - 2 * MARGIN];
  const span = (strips: number) => strips * (columns + GAP) - GAP;
  const rowsOf = (strips: number) => Math.max(1, Math.ceil(count / columns / strips));
  const sideOf = (strips: number) =>
    Math.min(across / Math.max(span(strips), MAX_WIDTH), down / rowsOf(strips), SIDES.most);
  const most = Math.max(1, Math.floor((across / SIDES.least + GAP) / (columns + GAP)));
  const tried = range(1, most).find((strips) => sideOf(strips) >= SIDES.least) ?? most;
  const side = Math.max(SIDES.least, Math.floor(sideOf(tried)));
  const rows = rowsOf(tried);
  const strips = Math.ceil(count / columns / rows);
  const height = Math.max(space.height, rows * side + 2 * MARGIN);
  const [left, top] = [(space.width - span(strips) * side) / 2, (height - rows * side) / 2];
  const corner = (column: number, row: number) => ({
    x: left + (Math.floor(row / rows) * (columns + GAP) + column) * side,
    y: top + (row % rows) * side,
  });
  return { side, rows, strips, height, corner };
}
