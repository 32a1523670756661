import { t } from "@lingui/core/macro";
import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import {
  type CSSProperties,
  type MouseEvent,
  type PointerEvent,
  useEffect,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
} from "react";
import { useStore } from "../../../lib/store.ts";
import { ToolButton } from "../../../ui/controls/controls.tsx";
import type { Cells } from "../model.ts";
import type { Camera } from "./camera.ts";
import { penFor } from "./drawing/canvas.ts";
import { percent } from "./placing.ts";

type NavigatorProps = { camera: Camera; cells: Cells };

const MAP_PIXELS = 400;
const MAP_DELAY_MS = 120;

/**
 * Zoom buttons, once the board is zoomed or larger than its space, and then a map too. Where they
 * take room from the board, `always` has them there before it is first laid out.
 */
export function Navigator({ camera, cells, always }: NavigatorProps & { always?: boolean }) {
  const overflows = useSyncExternalStore(camera.moves.subscribe, camera.overflows);
  const needsNavigator = useSyncExternalStore(camera.moves.subscribe, camera.needsNavigator);
  if (!needsNavigator && !always) return null;

  function fit({ currentTarget }: MouseEvent): void {
    camera.fit();
    if (camera.needsNavigator()) return;
    // The button is about to go, and would take the focus with it.
    const around = currentTarget.closest(".position, main");
    around
      ?.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')
      ?.focus({ preventScroll: true });
  }

  return (
    <div className="navigator">
      <div className="cluster">
        <ToolButton icon={ZoomOut} label={t`Zoom out`} onClick={camera.zoomOut} />
        <ToolButton icon={ZoomIn} label={t`Zoom in`} onClick={camera.zoomIn} />
        <ToolButton
          icon={Maximize}
          label={t`Fit to screen`}
          short={t({ message: "Fit", comment: "Short for Fit to screen." })}
          onClick={fit}
        />
      </div>
      {overflows && <Minimap camera={camera} cells={cells} />}
    </div>
  );
}

function Minimap({ camera, cells }: NavigatorProps) {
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
      style={{ "--aspect": cells.width / cells.height } as CSSProperties}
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
