import type { Cell } from "../../../../engine/generated/mines.ts";
import { clamp } from "../../../../lib/numbers.ts";
import type { Action } from "../../intents.ts";
import { longPressMs } from "../../settings.ts";
import type { Camera, Point } from "../camera.ts";
import { cellBox, cellOfElement } from "../placing.ts";
import { COMFORTABLE } from "../zoom.ts";
import { Fingers } from "./fingers.ts";
import { distance, pointOf, type Surface } from "./gestures.ts";
import { Glide } from "./glide.ts";
import { Mouse } from "./mouse.ts";
import { drawPressed, type LookAt } from "./pressed.ts";
import { type Paint, Stroke } from "./stroke.ts";

type Parts = { scroller: HTMLElement; hover: HTMLElement };

/** A mouse press this many pixels outside the board may be on its way to a cell. */
const REACH = 64;
const CONTROLS = "a, button, input, select, textarea, label, summary, dialog, [role=img]";
/** A press this soon after another, and this near it, is the second half of a double click. */
const DOUBLE = { ms: 500, pixels: 48 };
/** A click or a menu that comes this soon after a press is the browser's echo of it. */
const ECHO_MS = 500;
const VIBRATION_MS = 25;

/** Connects the browser's pointer events to the board. Returns the function that undoes it. */
export function listenToPointers(
  { scroller, hover }: Parts,
  camera: Camera,
  act: (action: Action, cell: Cell) => Promise<void>,
  lookAt: (cell: Cell) => number,
  brush: () => Paint | undefined,
): () => void {
  const glide = new Glide((x, y) => camera.panBy(x, y));
  /** This press stopped a glide or belongs to a zoom, so it acts on no cell. */
  let ignoresPress = false;
  let zoomed: { point: Point; at: number } | undefined;
  let acting: Promise<void> | undefined;
  let hovering: Point | null = null;
  let lastPressAt = -Infinity;

  function isWithin(margin: number, { x, y }: Point): boolean {
    const { left, top, right, bottom } = scroller.getBoundingClientRect();
    return x >= left - margin && x < right + margin && y >= top - margin && y < bottom + margin;
  }

  const surface: Surface = {
    // A large board goes on, unseen, beyond its frame.
    cellAt: (point) => (isWithin(0, point) ? camera.cellAt(point) : null),
    act(action, cell, point) {
      if (ignoresPress || stroke.moved) return;
      if (camera.viewport.detailed) {
        acting = act(action, cell);
        return;
      }
      // Nobody can pick out a cell this small, so the press zooms in instead.
      camera.zoomBy(COMFORTABLE / camera.cellSize, point);
      zoomed = { point, at: performance.now() };
      ignoresPress = true;
    },
    pan(x, y) {
      if (stroke.active) return;
      glide.track(x, y);
      camera.panBy(x, y);
    },
  };
  const stroke = new Stroke(surface.cellAt);
  const mouse = new Mouse({
    ...surface,
    dragUnit: () => (camera.overflows() && !stroke.active ? camera.cellSize : Infinity),
    miss: (cell) => act("miss", cell),
  });
  const fingers = new Fingers({
    ...surface,
    zoom: (factor, about) => camera.zoomBy(factor, about),
    letGo: () => camera.overflows() && glide.start(),
    longPressMs: () => longPressMs.get(),
    onLongPress() {
      // A browser refuses, with an error, to vibrate a page that has not yet been tapped.
      if (!ignoresPress && navigator.userActivation?.hasBeenActive)
        navigator.vibrate?.(VIBRATION_MS);
      showPointer();
    },
  });

  const lookOnBoard: LookAt = ([row, col]) =>
    row >= 0 && col >= 0 && row < camera.rows && col < camera.columns
      ? lookAt([row, col])
      : undefined;

  function showPointer(): void {
    const aim = ignoresPress || !camera.viewport.detailed ? null : (mouse.aim ?? fingers.aim);
    const cell = aim?.cell ?? (hovering && !mouse.dragging ? surface.cellAt(hovering) : null);
    hover.hidden = !cell;
    if (cell) Object.assign(hover.style, cellBox(cell, camera.columns, camera.rows));
    drawPressed(hover, aim, lookOnBoard);
    scroller.toggleAttribute("data-dragging", mouse.dragging);
  }

  const isOnBoard = ({ target }: Event) => scroller.contains(target as Node);

  function isHeadingForBoard(event: PointerEvent): boolean {
    const isOver = scroller.matches('[data-status="won"], [data-status="lost"]');
    const isFree = event.target instanceof Element && !event.target.closest(CONTROLS);
    return isFree && !isOver && isWithin(REACH, pointOf(event));
  }

  function down(event: PointerEvent): void {
    const point = pointOf(event);
    const isSecondHalf =
      zoomed !== undefined &&
      event.timeStamp - zoomed.at < DOUBLE.ms &&
      distance(point, zoomed.point) < DOUBLE.pixels;
    // A third click is no more meant for a cell than the second.
    if (isSecondHalf) zoomed = { point, at: performance.now() };
    ignoresPress = glide.moving || isSecondHalf;
    glide.stop();
    const paints = isOnBoard(event) && !ignoresPress && camera.viewport.detailed;
    stroke.down(event, paints ? brush() : undefined);
    if (event.pointerType !== "mouse") fingers.down(event, isOnBoard(event));
    else if (isOnBoard(event) || isHeadingForBoard(event)) mouse.down(event);
    else mouse.cancel();
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  // These listen on the window, since a press may begin or end beyond the board's edge.
  const everywhere = { ...options, capture: true };
  for (const step of ["down", "move", "up", "cancel"] as const) {
    const follow = (event: PointerEvent) => {
      const byMouse = event.pointerType === "mouse";
      if (mouse.active || fingers.active) lastPressAt = event.timeStamp;
      hovering = byMouse && isOnBoard(event) ? pointOf(event) : null;
      acting = undefined;
      if (step === "down") down(event);
      else if (!byMouse) fingers[step](event);
      else if (step === "cancel") mouse.cancel();
      else mouse.move(event);
      if (step === "move") stroke.move(event);
      else if (step !== "down") stroke.end();
      // A pressed cell stays down until its result is there, and both share one frame.
      void Promise.resolve(acting).then(showPointer);
    };
    addEventListener(`pointer${step}`, follow, everywhere);
  }
  // Once the browser takes a finger for its own scrolling, only touch events still count it.
  addEventListener("touchstart", ({ touches }) => touches.length > 1 && fingers.dropAim(), {
    ...everywhere,
    passive: true,
  });
  addEventListener(
    "blur",
    () => {
      mouse.cancel();
      fingers.cancel();
      showPointer();
    },
    options,
  );
  // This prevents middle-button scrolling, selecting, and a jump to a half-hidden cell on focus.
  addEventListener(
    "mousedown",
    (event) => (mouse.active || isOnBoard(event)) && event.preventDefault(),
    everywhere,
  );
  addEventListener(
    "contextmenu",
    (event) => {
      // Windows opens the menu on release, which may be anywhere.
      const isEcho = !fingers.active && event.timeStamp - lastPressAt < ECHO_MS;
      if (mouse.active || isEcho || isOnBoard(event)) event.preventDefault();
    },
    everywhere,
  );
  scroller.addEventListener(
    "click",
    ({ target, timeStamp, shiftKey }) => {
      // A screen reader or voice control clicks a cell with no pointer at all.
      const cell = timeStamp - lastPressAt > ECHO_MS && cellOfElement(target as Element);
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
  scroller.addEventListener(
    "scroll",
    () => {
      camera.moves.emit();
      showPointer();
    },
    options,
  );

  return () => {
    listening.abort();
    fingers.cancel();
    glide.stop();
  };
}
