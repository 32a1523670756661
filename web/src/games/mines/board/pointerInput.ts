import type { Cell } from "../../../engine/generated/mines.ts";
import { clamp } from "../../../lib/numbers.ts";
import type { Action } from "../intents.ts";
import type { Camera } from "./camera.ts";
import { Gestures } from "./gestures.ts";
import { Glide } from "./glide.ts";
import { cellBox, cellOfElement } from "./placing.ts";
import { COMFORTABLE } from "./zoom.ts";

type Parts = { scroller: HTMLElement; hover: HTMLElement };

/** Connects the browser's pointer events to the board. Returns the function that undoes it. */
export function listenToPointers(
  { scroller, hover }: Parts,
  camera: Camera,
  act: (action: Action, cell: Cell) => Promise<void>,
): () => void {
  const glide = new Glide((x, y) => camera.panBy(x, y));
  let caughtGliding = false;
  let acting: Promise<void> | undefined;
  let byMouse = false;
  let lastPointerAt = -Infinity;

  const gestures = new Gestures({
    cellAt: (point) => camera.cellAt(point),
    act(action, cell, point, byTouch) {
      if (caughtGliding) return;
      // No finger can pick out a cell this small, so a tap zooms in instead.
      if (byTouch && !camera.shot.detailed) camera.zoomBy(COMFORTABLE / camera.cellSize, point);
      else acting = act(action, cell);
    },
    pan(x, y) {
      glide.track(x, y);
      camera.panBy(x, y);
    },
    zoom: (factor, about) => camera.zoomBy(factor, about),
    letGo() {
      if (!byMouse && camera.overflows()) glide.start();
    },
  });

  function showPointer(event: PointerEvent): void {
    const over = scroller.contains(event.target as Node) && !gestures.dragging;
    const present = event.pointerType === "mouse" || gestures.active;
    const cell = over && present ? camera.cellAt({ x: event.clientX, y: event.clientY }) : null;
    hover.hidden = !cell;
    hover.dataset.pressed = `${gestures.active}`;
    if (cell) Object.assign(hover.style, cellBox(cell, camera.columns, camera.rows));
    scroller.toggleAttribute("data-dragging", gestures.dragging && camera.overflows());
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  scroller.addEventListener(
    "pointerdown",
    (event) => {
      caughtGliding = glide.moving;
      byMouse = event.pointerType === "mouse";
      glide.stop();
      gestures.down(event);
      showPointer(event);
    },
    options,
  );
  // These listen on the window, so that a drag goes on beyond the board's edge.
  for (const step of ["move", "up", "cancel"] as const) {
    const follow = (event: PointerEvent) => {
      if (gestures.active) lastPointerAt = event.timeStamp;
      acting = undefined;
      gestures[step](event);
      // A pressed cell stays down until its result is there, and both share one frame.
      void Promise.resolve(acting).then(() => showPointer(event));
    };
    addEventListener(`pointer${step}`, follow, options);
  }
  // This prevents the menu, middle-button scrolling, and a jump to a half-hidden cell on focus.
  for (const type of ["contextmenu", "mousedown"]) {
    scroller.addEventListener(type, (event) => event.preventDefault(), options);
  }
  scroller.addEventListener(
    "click",
    ({ target, timeStamp, shiftKey }) => {
      // A screen reader or voice control clicks a cell with no pointer at all.
      const cell = timeStamp - lastPointerAt > 500 && cellOfElement(target as Element);
      if (cell) act(shiftKey ? "flag" : "tap", cell);
    },
    options,
  );
  scroller.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const factor = Math.exp(-clamp(event.deltaY, -25, 25) / 100);
      camera.zoomBy(factor, { x: event.clientX, y: event.clientY });
    },
    options,
  );
  scroller.addEventListener("scroll", () => camera.moves.emit(), options);

  return () => {
    listening.abort();
    glide.stop();
  };
}
