// What anyone can count around one number. It reads only what is in sight, and proves nothing more.
import { type Cell, Look } from "../../engine/generated/mines.ts";
import type { Cells } from "./model.ts";

const COVERED: number[] = [Look.COVERED, Look.COVERED_MINE];
/** A mine that cost a life is as good as flagged. */
const MARKED: number[] = [Look.FLAGGED, Look.FLAGGED_MINE, Look.EXPLODED];

/** A number's covered neighbours, or null unless every neighbour that is not open must be a mine. */
function unflaggedMines(cells: Cells, [row, col]: Cell): Cell[] | null {
  const count = cells.at([row, col]);
  if (count === 0 || count >= Look.COVERED) return null;
  const covered: Cell[] = [];
  let marked = 0;
  for (let down = Math.max(row - 1, 0); down < Math.min(row + 2, cells.height); down++) {
    for (let across = Math.max(col - 1, 0); across < Math.min(col + 2, cells.width); across++) {
      const look = cells.at([down, across]);
      if (COVERED.includes(look)) covered.push([down, across]);
      else if (MARKED.includes(look)) marked++;
    }
  }
  return covered.length + marked === count ? covered : null;
}

/** The cells that still lack a flag, around a number that has only as many unopened as it says. */
export const cellsToFlag = (cells: Cells, number: Cell) => unflaggedMines(cells, number) ?? [];

/** Whether a cell is a number with all its flags placed, and nothing left to open. */
export const isFinished = (cells: Cells, cell: Cell) => unflaggedMines(cells, cell)?.length === 0;
