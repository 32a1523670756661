import { t } from "@lingui/core/macro";
import { type PointerEvent, useEffect, useLayoutEffect, useRef } from "react";
import { useStore } from "../../../lib/store.ts";
import { penFor } from "./drawing/canvas.ts";
import type { MapProps } from "./Navigator.tsx";
import { percent } from "./placing.ts";

const MAP_PIXELS = 400;
const MAP_DELAY_MS = 120;

export function Minimap({ camera, cells, style }: MapProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const overview = useStore(camera.overview);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const draw = () => {
      timer = undefined;
      if (!canvas.current || !overview) return;
      const { width, height } = canvas.current;
      penFor(canvas.current).drawImage(overview.image, 0, 0, width, height);
    };
    // A moment later, so that the board itself is painted first.
    const drawSoon = () => {
      timer ??= setTimeout(draw, MAP_DELAY_MS);
    };
    drawSoon();
    const stop = cells.changes.subscribe(drawSoon);
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [overview, cells]);

  useLayoutEffect(() => {
    const follow = () => {
      const { x, y, width, height, cell } = camera.viewport;
      const [across, down] = [camera.columns * cell, camera.rows * cell];
      Object.assign(frame.current?.style ?? {}, {
        left: percent(x + width / 2, across),
        top: percent(y + height / 2, down),
        width: percent(width, across),
        height: percent(height, down),
      });
    };
    follow();
    return camera.moves.subscribe(follow);
  }, [camera]);

  function steer(event: PointerEvent): void {
    if (!event.buttons) return;
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = event.currentTarget.getBoundingClientRect();
    camera.centreOn(
      ((event.clientY - box.y) / box.height) * cells.height,
      ((event.clientX - box.x) / box.width) * cells.width,
    );
  }

  return (
    <div
      className="minimap"
      role="img"
      aria-label={t`Map of the board`}
      style={style}
      onPointerDown={steer}
      onPointerMove={steer}
    >
      <canvas
        ref={canvas}
        width={Math.min(cells.width, MAP_PIXELS)}
        height={Math.min(cells.height, MAP_PIXELS)}
      />
      <div ref={frame} />
    </div>
  );
}
