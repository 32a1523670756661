import type { Cell } from "../../../engine/generated/mines.ts";
import type { Cells } from "../model.ts";

/** Changes one cell of a position outside any game, and has it repainted. */
export function setLook(cells: Cells, [row, col]: Cell, look: number): void {
  cells.looks[row * cells.width + col] = look;
  cells.changes.emit({ row, col, width: 1, height: 1 });
}
