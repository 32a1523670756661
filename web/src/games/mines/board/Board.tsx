import { Check, CircleHelp, type LucideProps } from "lucide-react";
import {
  type ComponentType,
  type KeyboardEvent,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
} from "react";
import type { Cell, Standing } from "../../../engine/generated/mines.ts";
import type { Players } from "../../../play/module.ts";
import { placeAfterKey } from "../../../ui/access/gridKeys.ts";
import { keyName } from "../../../ui/access/shortcuts.ts";
import createIcon from "../../../ui/controls/createIcon.ts";
import { afterPaint } from "../../../ui/page/frames.ts";
import type { Action } from "../intents.ts";
import { type Cells, FLAG_LOOKS } from "../model.ts";
import { CellGrid } from "./CellGrid.tsx";
import type { Camera } from "./camera.ts";
import type { CursorsProps } from "./cursors.tsx";
import { usePainter } from "./drawing/usePainter.ts";
import { isWindowed } from "./gridWindow.ts";
import { listenToPointers } from "./input/pointerInput.ts";
import type { Paint } from "./input/stroke.ts";
import { type Mark, MINE_PATH, markKey } from "./marks.ts";
import { cellBox } from "./placing.ts";
import { useCursor } from "./useCursor.ts";

export type BoardProps = {
  model: { cells: Cells; standing: Pick<Standing, "status" | "start"> };
  camera: Camera;
  turned: boolean;
  waiting: Cell[];
  /** The coach's marks. */
  pointedAt: Mark[];
  players?: Players;
  Cursors?: ComponentType<CursorsProps>;
  dimsFinished?: boolean;
  onAct: (action: Action, cell: Cell) => Promise<void>;
  /** With this, a drag paints the board and does not move it. */
  onPaint?: Paint;
};

const Mine = createIcon({ name: "mine", node: [["path", { d: MINE_PATH }]] });
const MARK_ICONS: Partial<Record<Mark["kind"], ComponentType<LucideProps>>> = {
  safe: Check,
  mine: Mine,
  known: Mine,
  guess: CircleHelp,
};

/** Draws the board and reports what the player does to it. */
export function Board({
  model: { cells, standing },
  camera,
  turned,
  waiting,
  pointedAt,
  players,
  Cursors,
  dimsFinished = false,
  onAct,
  onPaint,
}: BoardProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const hover = useRef<HTMLDivElement>(null);
  const { width, height } = cells;

  useLayoutEffect(() => {
    if (scroller.current && sheet.current) {
      camera.show({ scroller: scroller.current, sheet: sheet.current }, width, height, turned);
    }
  }, [camera, width, height, turned]);
  usePainter(canvas, cells, camera, dimsFinished);
  const { grid, cursor, moveTo, follow } = useCursor(cells, standing.start, camera, turned);

  const clicked = useRef<Cell | null>(null);

  /** Takes the cursor to the latest click, if it has not gone there yet, and says where it is. */
  function catchUpCursor(): Cell {
    const cell = clicked.current;
    clicked.current = null;
    if (cell) moveTo(cell, false);
    return cell ?? cursor;
  }

  const onPointerAction = useEffectEvent(async (action: Action, cell: Cell) => {
    // The cursor moves only after the result is shown, because an earlier change to the page
    // would use up the frame. On a large board it also waits until that frame is painted.
    await onAct(action, cell);
    clicked.current = cell;
    if (isWindowed(width, height)) await afterPaint();
    catchUpCursor();
  });
  const lookAt = useEffectEvent((cell: Cell) => cells.at(cell));
  const brush = useEffectEvent(() => onPaint);
  useEffect(() => {
    if (!scroller.current || !hover.current) return;
    const parts = { scroller: scroller.current, hover: hover.current };
    return listenToPointers(parts, camera, onPointerAction, lookAt, brush);
  }, [camera]);

  function onKeyDown(event: KeyboardEvent): void {
    const from = catchUpCursor();
    const target = placeAfterKey(event, from, height, width);
    const action = actionOfKey(event);
    if (!target && !action) return;
    event.preventDefault();
    camera.reveal(target ?? from);
    if (target) moveTo(target, true);
    else if (action && !event.repeat) onAct(action, from);
  }

  const marks = new Map(pointedAt.map((mark) => [markKey(mark), mark]));
  for (const cell of waiting) marks.set(`${cell}`, { cell, kind: "waiting" });
  if (standing.start) marks.set("start", { cell: standing.start, kind: "start" });

  return (
    <div ref={scroller} className="minefield" dir="ltr" data-status={standing.status}>
      <div ref={sheet} className="minefield-sheet">
        <canvas ref={canvas} />
        <div ref={hover} className="cell-mark hover" hidden />
        {[...marks].map(([key, { cell, kind, label, supposed }]) => {
          const Icon = MARK_ICONS[kind];
          return (
            <div
              key={key}
              className={`cell-mark ${kind}`}
              aria-hidden="true"
              data-label={label}
              data-supposed={supposed}
              data-first-row={cell[0] === 0}
              data-first-column={cell[1] === 0}
              data-flagged={FLAG_LOOKS.includes(cells.at(cell))}
              style={cellBox(cell, width, height)}
            >
              {Icon && <Icon />}
            </div>
          );
        })}
        {players && Cursors && (
          <Cursors
            board={scroller}
            camera={camera}
            cursor={cursor}
            players={players}
            cells={cells}
          />
        )}
        <CellGrid
          ref={grid}
          cells={cells}
          cursor={cursor}
          start={standing.start}
          onKeyDown={onKeyDown}
          onFocusCell={follow}
        />
      </div>
    </div>
  );
}

function actionOfKey(event: KeyboardEvent): Action | null {
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  const key = keyName(event.nativeEvent);
  if (key === "f") return "flag";
  if (key === "Enter" || key === " ") return event.shiftKey ? "flag" : "tap";
  return null;
}
