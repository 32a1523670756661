import { t } from "@lingui/core/macro";
import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import {
  type ComponentType,
  type CSSProperties,
  type MouseEvent,
  useSyncExternalStore,
} from "react";
import { ToolButton } from "../../../ui/controls/controls.tsx";
import type { Cells } from "../model.ts";
import type { Camera } from "./camera.ts";

export type MapProps = { camera: Camera; cells: Cells; style: CSSProperties };
type NavigatorProps = {
  camera: Camera;
  cells: Cells;
  always?: boolean;
  /** Until its code has come, its place is kept. */
  Minimap: ComponentType<MapProps> | undefined;
};

/**
 * Zoom buttons, once the board is zoomed or larger than its space, and then a map too. Where they
 * take room from the board, `always` has them there before it is first laid out.
 */
export function Navigator({ camera, cells, always, Minimap }: NavigatorProps) {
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

  const shape = { "--aspect": cells.width / cells.height } as CSSProperties;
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
      {overflows &&
        (Minimap ? (
          <Minimap camera={camera} cells={cells} style={shape} />
        ) : (
          <div className="minimap" style={shape} />
        ))}
    </div>
  );
}
