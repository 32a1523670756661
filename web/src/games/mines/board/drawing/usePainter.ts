import { type RefObject, useEffect, useLayoutEffect, useState } from "react";
import { theme } from "../../../../ui/page/theme.ts";
import type { Cells } from "../../model.ts";
import type { Camera } from "../camera.ts";
import { Painter } from "./painter.ts";
import { type Palette, readPalette } from "./palette.ts";

/** Keeps the canvas in step with the cells, the camera and the theme. */
export function usePainter(
  canvas: RefObject<HTMLCanvasElement | null>,
  cells: Cells,
  camera: Camera,
  dimsFinished: boolean,
) {
  const [palette, setPalette] = useState<Palette>();

  useEffect(() => {
    const refresh = () => canvas.current && setPalette(readPalette(canvas.current));
    const listening = new AbortController();
    const { signal } = listening;
    document.fonts.addEventListener("loadingdone", refresh, { signal });
    matchMedia("(forced-colors: active)").addEventListener("change", refresh, { signal });
    // A phone may throw away the canvases of a tab in the background.
    canvas.current?.addEventListener("contextrestored", refresh, { signal });
    signal.addEventListener("abort", theme.subscribe(refresh));
    // This gets its own task, because with the page's first layout it would block input.
    const first = setTimeout(refresh);
    return () => {
      clearTimeout(first);
      listening.abort();
    };
  }, [canvas]);

  useLayoutEffect(() => {
    if (!canvas.current || !palette) return;
    const painter = new Painter(canvas.current, cells, palette, dimsFinished);
    const follow = () => painter.show(camera.viewport);
    follow();
    camera.overview.set(painter.overview);
    const stops = [
      camera.moves.subscribe(follow),
      cells.odds.subscribe(() => painter.repaintAll()),
      cells.changes.subscribe((area) => painter.repaint(area)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [canvas, cells, camera, palette, dimsFinished]);
}
