import type { Cell } from "../../../engine/generated/mines.ts";

export const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

/** Places an element over a cell, in shares of the board, so that it holds at any zoom. */
export function cellBox([row, col]: Cell, columns: number, rows: number) {
  return {
    top: percent(row, rows),
    left: percent(col, columns),
    width: percent(1, columns),
    height: percent(1, rows),
  };
}

/** The cell that an element of the ARIA grid stands for. */
export function cellOfElement(element: Element): Cell | null {
  const [row, col] = [element.parentElement?.ariaRowIndex, element.ariaColIndex];
  return row && col ? [Number(row) - 1, Number(col) - 1] : null;
}
