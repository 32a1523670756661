import { useLayoutEffect, useMemo } from "react";
import type { Cell } from "../../../engine/generated/mines.ts";
import { Store } from "../../../lib/store.ts";
import { type Area, Cells } from "../model.ts";

/** Whether the board is drawn with its rows as columns, to fit the screen. Only the view changes. */
export const turned = new Store(false);

/** A cell's row and column on the screen. Used again, it gives the cell back. */
export const asSeen = ([row, col]: Cell, isTurned = turned.get()): Cell =>
  isTurned ? [col, row] : [row, col];

/** The cells as they are drawn: the board's own, or a turned copy that follows them. */
export function useSeenCells(cells: Cells, isTurned: boolean): Cells {
  const seen = useMemo(
    () => (isTurned ? copyTurned(cells, new Cells(cells.height, cells.width)) : cells),
    [cells, isTurned],
  );
  useLayoutEffect(() => turned.set(isTurned), [isTurned]);
  useLayoutEffect(() => {
    if (seen === cells) return;
    const followOdds = () => {
      const odds = cells.odds.get();
      seen.odds.set(odds && { ...odds, percents: transposed(odds.percents, cells) });
    };
    const follow = ({ row, col, width, height }: Area) =>
      copyTurned(cells, seen).changes.emit({ row: col, col: row, width: height, height: width });
    followOdds();
    follow({ row: 0, col: 0, width: cells.width, height: cells.height });
    const stops = [cells.odds.subscribe(followOdds), cells.changes.subscribe(follow)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [cells, seen]);
  return seen;
}

/** It copies them all, since only a board of a few thousand cells is ever turned. */
function copyTurned(cells: Cells, seen: Cells): Cells {
  seen.looks.set(transposed(cells.looks, cells));
  seen.owners = cells.owners && transposed(cells.owners, cells);
  return seen;
}

function transposed(bytes: Uint8Array, { width, height }: Cells): Uint8Array {
  return bytes.map((_, at) => bytes[(at % height) * width + Math.floor(at / height)] ?? 0);
}
