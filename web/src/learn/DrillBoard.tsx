import { t } from "@lingui/core/macro";
import { type CSSProperties, useEffect, useMemo, useState } from "react";
import { type Cell, Look, type Overlay } from "../engine/generated/mines.ts";
import type { Drill } from "../engine/generated/tools.ts";
import type { Mark } from "../games/mines/board/marks.ts";
import { PositionBoard } from "../games/mines/board/PositionBoard.tsx";
import type { Action } from "../games/mines/intents.ts";
import { Cells } from "../games/mines/model.ts";
import { setLook } from "../games/mines/position/setLook.ts";
import { announce } from "../ui/access/announcer.tsx";

const LOOKS: Record<string, number> = { "?": Look.COVERED, F: Look.FLAGGED };

function cellsOf({ rows, window: { row, col, width, height } }: Drill, flagged?: Cell): Cells {
  const cells = new Cells(width, height);
  const marks = rows.slice(row, row + height).flatMap((line) => [...line.slice(col, col + width)]);
  cells.looks.set(marks.map((mark) => LOOKS[mark] ?? Number(mark)));
  if (flagged) setLook(cells, flagged, Look.FLAGGED);
  return cells;
}

/**
 * A drill's cells, on which the player may put flags as notes, and the mines that they leave.
 * `flagged` is the flag that answered the drill rightly.
 */
export function useDrillCells(drill: Drill, flagged?: Cell) {
  const cells = useMemo(() => cellsOf(drill, flagged), [drill, flagged]);
  // A second copy stays as the drill gave it, to tell its flags from the player's.
  const given = useMemo(() => cellsOf(drill), [drill]);
  const [, redraw] = useState(0);
  const flagsIn = (looks: Uint8Array) => looks.filter((look) => look === Look.FLAGGED).length;
  const notes = flagsIn(cells.looks) - flagsIn(given.looks);

  function toggleFlag(cell: Cell): void {
    const on = cells.at(cell) === Look.COVERED;
    setLook(cells, cell, on ? Look.FLAGGED : Look.COVERED);
    announce(on ? t`flag placed` : t`flag removed`);
    redraw((count) => count + 1);
  }

  const flags = drill.rows.join("").split("F").length - 1;
  return { cells, given, toggleFlag, minesLeft: drill.mines - flags - notes };
}

type DrillBoardProps = {
  drill: Drill;
  board: ReturnType<typeof useDrillCells>;
  marks: Mark[];
  odds?: Overlay;
  flagMode: boolean;
  /** Absent once the drill has been answered. */
  onAnswer?: (cell: Cell, flag: boolean) => Promise<void>;
};

export function DrillBoard({ drill, board, marks, odds, flagMode, onAnswer }: DrillBoardProps) {
  const { cells, given, toggleFlag } = board;
  useEffect(() => cells.showOdds(odds ?? null), [cells, odds]);

  async function onAct(action: Action, cell: Cell): Promise<void> {
    if (!onAnswer || !["click", "tap", "flag"].includes(action)) return;
    if (given.at(cell) !== Look.COVERED) return announce(t`Choose a covered cell.`);
    // As in a game, a flag keeps its cell from being opened.
    const flags = action === "flag" || flagMode || cells.at(cell) === Look.FLAGGED;
    if (flags && drill.goal !== "mine") return toggleFlag(cell);
    await onAnswer(cell, flags);
  }

  const { row, col, width, height } = drill.window;
  const fade = (isCut: boolean, cellsAlong: number) => `${isCut ? 100 / cellsAlong : 0}%`;
  const fades = {
    "--top": fade(row > 0, height),
    "--left": fade(col > 0, width),
    "--bottom": fade(row + height < drill.rows.length, height),
    "--right": fade(col + width < (drill.rows[0]?.length ?? 0), width),
  };
  const isPart = Object.values(fades).some((length) => length !== "0%");
  return (
    <div className="drill-board" data-part={isPart} style={fades as CSSProperties}>
      {isPart && <p className="unseen">{t`This is a part of a larger board.`}</p>}
      <PositionBoard cells={cells} marks={marks} follow={marks[0]?.cell} onAct={onAct} />
    </div>
  );
}
