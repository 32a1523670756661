import "../mines.css";
import "../coach/coach.css";
import "./position.css";
import { type CSSProperties, useEffect, useState } from "react";
import type { Cell } from "../../../engine/generated/mines.ts";
import type { Action } from "../intents.ts";
import type { Cells } from "../model.ts";
import { Board } from "./Board.tsx";
import { Camera } from "./camera.ts";
import type { Paint } from "./input/stroke.ts";
import { Minimap } from "./Minimap.tsx";
import type { Mark } from "./marks.ts";
import { Navigator } from "./Navigator.tsx";

type PositionBoardProps = {
  /** Changes are drawn as they are written to it. `cells.showOdds` lays the odds over it. */
  cells: Cells;
  marks: Mark[];
  /** Scrolls to this cell whenever it changes and is out of sight. */
  follow?: Cell;
  onAct?: (action: Action, cell: Cell) => unknown;
  onPaint?: Paint;
};

const STANDING = { status: "playing", start: null } as const;

/** A position outside any game. It fills the width, and is at most `--tallest` high. */
export function PositionBoard({ cells, marks, follow, onAct, onPaint }: PositionBoardProps) {
  const [camera] = useState(() => new Camera({ remembersSize: false }));
  const [row, col] = follow ?? [];
  useEffect(() => {
    if (row !== undefined && col !== undefined) camera.bringIntoView([row, col]);
  }, [camera, row, col]);
  const shape = { "--columns": cells.width, "--rows": cells.height } as CSSProperties;
  return (
    <div className="position" dir="ltr" style={shape}>
      <div className="position-stage">
        <div className="position-space" ref={camera.watchSpace} />
        <Board
          model={{ cells, standing: STANDING }}
          camera={camera}
          turned={false}
          waiting={[]}
          pointedAt={marks}
          onAct={async (action, cell) => void (await onAct?.(action, cell))}
          onPaint={onPaint}
        />
      </div>
      <Navigator camera={camera} cells={cells} Minimap={Minimap} />
    </div>
  );
}
