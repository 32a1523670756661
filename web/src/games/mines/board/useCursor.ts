import { useLayoutEffect, useRef, useState } from "react";
import type { Cell } from "../../../engine/generated/mines.ts";
import type { Cells } from "../model.ts";
import type { Camera } from "./camera.ts";
import { asSeen } from "./turning.ts";

/** The one cell that is the board's tab stop. It goes to a marked start by itself. */
export function useCursor(cells: Cells, start: Cell | null, camera: Camera, turned: boolean) {
  const grid = useRef<HTMLDivElement>(null);
  // It is kept as the rules name it, so that it stays on its cell when the board is turned.
  const [kept, keep] = useState<Cell>([0, 0]);
  const place = asSeen(kept, turned);
  const cursor: Cell = place[0] < cells.height && place[1] < cells.width ? place : [0, 0];
  const wantsFocus = useRef<FocusOptions | null>(null);
  // Read before the commit, which may remove the focused element as the window moves.
  const hadFocus = grid.current?.contains(document.activeElement);

  useLayoutEffect(() => {
    if (!wantsFocus.current && !hadFocus) return;
    const options = { preventScroll: true, ...wantsFocus.current };
    wantsFocus.current = null;
    grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus(options);
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: a board of a new size starts afresh
  useLayoutEffect(() => keep([0, 0]), [`${asSeen([cells.height, cells.width], turned)}`]);

  const [startRow, startCol] = start ?? [];
  useLayoutEffect(() => {
    if (startRow === undefined || startCol === undefined) return;
    keep(asSeen([startRow, startCol], turned));
    camera.bringIntoView([startRow, startCol]);
  }, [startRow, startCol, camera, turned]);

  // Left in the corner, it would take the view there with the first key.
  useLayoutEffect(
    () =>
      camera.returns.subscribe((cell) =>
        keep((was) => (camera.shows(asSeen(was, turned)) ? was : asSeen(cell, turned))),
      ),
    [camera, turned],
  );

  return {
    grid,
    cursor,
    /** Puts the cursor, and the focus, on a cell. */
    moveTo(cell: Cell, focusVisible: boolean): void {
      wantsFocus.current = { focusVisible };
      keep(asSeen(cell, turned));
    },
    /** Follows the focus where assistive technology has put it. */
    follow(cell: Cell): void {
      if (cell[0] !== cursor[0] || cell[1] !== cursor[1]) keep(asSeen(cell, turned));
    },
  };
}
