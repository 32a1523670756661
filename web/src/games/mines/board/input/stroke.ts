import type { Cell } from "../../../../engine/generated/mines.ts";
import { range } from "../../../../lib/numbers.ts";
import type { Point } from "../camera.ts";
import { SLOP } from "./fingers.ts";
import { distance, LEFT, type Pointer, pointOf, type Surface } from "./gestures.ts";

/** Takes the cells that a drag has newly crossed. `continues` is false for its first ones. */
export type Paint = (cells: Cell[], continues: boolean) => void;

/** A drag of the left button or of one finger, on a board that is painted rather than moved. */
export class Stroke {
  /** The press has left its cell, and is no click. */
  moved = false;
  private held: { id: number; from: Point; cell: Cell; paint: Paint } | null = null;

  constructor(private readonly cellAt: Surface["cellAt"]) {}

  get active(): boolean {
    return this.held !== null;
  }

  /** A second finger ends the stroke, so two still move and zoom the board. */
  down(pointer: Pointer, paint?: Paint): void {
    const { pointerId: id, isPrimary, buttons, shiftKey, ctrlKey } = pointer;
    const from = pointOf(pointer);
    const cell = isPrimary && buttons === LEFT && !shiftKey && !ctrlKey && this.cellAt(from);
    this.end();
    if (cell && paint) this.held = { id, from, cell, paint };
  }

  move(pointer: Pointer): void {
    const { held } = this;
    if (held?.id !== pointer.pointerId) return;
    if (pointer.buttons !== LEFT) return;
    const cell = this.cellAt(pointOf(pointer));
    if (!cell || `${cell}` === `${held.cell}`) return;
    if (!this.moved && distance(held.from, pointOf(pointer)) <= SLOP) return;
    held.paint(line(held.cell, cell), this.moved);
    held.cell = cell;
    this.moved = true;
  }

  end(): void {
    this.held = null;
    this.moved = false;
  }
}

/** A quick hand crosses several cells between two events. */
function line([row, col]: Cell, [toRow, toCol]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toRow - row), Math.abs(toCol - col));
  return range(0, steps + 1).map((step) => [
    Math.round(row + ((toRow - row) * step) / steps),
    Math.round(col + ((toCol - col) * step) / steps),
  ]);
}
