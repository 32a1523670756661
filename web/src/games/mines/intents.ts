import {
  type Cell,
  type ChordMove,
  type FlagMove,
  Look,
  MOST_IDLE_CLICKS,
  type OpenMove,
} from "../../engine/generated/mines.ts";
import type { Cells, MinesModel } from "./model.ts";
import { cellsToFlag } from "./neighbours.ts";
import { chording, clickChords, tapFlags } from "./settings.ts";

/**
 * "click" is the mouse's left button, and "tap" a finger or a key. They open, or in flag mode they
 * flag, and on a number they may be meant as a chord. A "chord-after-flag" is a chord with both
 * buttons whose right button went down first, and so has already been sent as a "flag".
 * A "miss" is a click that slid off the board: it asks for nothing, and counts as idle.
 */
export type Action = "click" | "tap" | "flag" | "chord" | "chord-after-flag" | "miss";

type CellMove = OpenMove | FlagMove | ChordMove;

const isOpen = (look: number) => look < Look.COVERED;

/** Whether an action on a cell with this look asks for a chord, and the settings allow it. */
export function isChord(action: Action, look: number): boolean {
  if (action === "flag" || action === "miss" || !chording.get()) return false;
  if (action === "click") return isOpen(look) && clickChords.get();
  return action !== "tap" || isOpen(look);
}

/** The flags that a press on a number stands for. Each is an ordinary move, and counts as a click. */
export function flagsFor(action: Action, cell: Cell, cells: Cells): FlagMove[] {
  if (action === "flag" || action === "miss" || !tapFlags.get()) return [];
  return cellsToFlag(cells, cell).map((near) => ({ kind: "flag", cell: near, on: true }));
}

/** Names the move that an action asks for. Whether it is allowed is for the rules to say. */
function moveFor(action: Action, cell: Cell, cells: Cells, flagMode: boolean): CellMove | null {
  const [flag] = flagsFor(action, cell, cells);
  if (flag) return flag;
  const look = cells.at(cell);
  if (isChord(action, look)) return { kind: "chord", cell };
  const isPlain = (action === "click" || action === "tap") && !isOpen(look);
  if (isPlain && !flagMode) return { kind: "open", cell };
  if (!isPlain && action !== "flag") return null;
  return { kind: "flag", cell, on: look !== Look.FLAGGED && look !== Look.FLAGGED_MINE };
}

export const intentOf =
  ([action, cell, flagMode]: [Action, Cell, boolean]) =>
  (model: MinesModel) =>
    moveFor(action, cell, model.cells, flagMode);

/** Turns one player's actions into moves. Each carries the count of idle clicks before it. */
export class Clicks {
  private cells: Cells | undefined;
  /** Every click counts as idle until `moved` says otherwise. */
  private idle = 0;
  private flaggedOpenCell = false;

  moveFor(action: Action, cell: Cell, model: MinesModel, flagMode: boolean): CellMove | null {
    const { cells, size, standing } = model;
    const hasBegun = standing.safe_left < size.width * size.height - size.mines;
    if (cells !== this.cells || !hasBegun) this.idle = 0;
    // That right press was only the first half of this chord.
    else if (action === "chord-after-flag" && this.flaggedOpenCell && this.idle) this.idle--;
    const idle = Math.min(this.idle++, MOST_IDLE_CLICKS);
    this.cells = cells;
    this.flaggedOpenCell = action === "flag" && isOpen(cells.at(cell));
    const move = moveFor(action, cell, cells, flagMode);
    return move && idle ? { ...move, idle } : move;
  }

  /** The rules have accepted the latest move. */
  moved(): void {
    this.idle = 0;
  }
}
