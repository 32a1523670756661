import type { Cell } from "../../../engine/generated/mines.ts";
import type { Action } from "../intents.ts";
import type { Point } from "./camera.ts";

export type Pointer = Pick<
  PointerEvent,
  "pointerId" | "pointerType" | "buttons" | "clientX" | "clientY" | "shiftKey" | "ctrlKey"
>;

/** What gestures act on. */
export type Surface = {
  cellAt(point: Point): Cell | null;
  act(action: Action, cell: Cell, point: Point, byTouch: boolean): void;
  pan(x: number, y: number): void;
  zoom(factor: number, about: Point): void;
  /** A drag has ended, and may glide on. */
  letGo(): void;
};

type Press = {
  origin: Point;
  last: Point;
  cell: Cell | null;
  buttons: number;
  flagging: boolean;
  /** A "spent" press has already acted, and is ignored until it is released. */
  phase: "pressed" | "dragging" | "spent";
};

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
export const LONG_PRESS_MS = 380;
/** A quick player moves the pointer during a click, so this much movement is not yet a drag. */
export const SLOP = 12;

const pointOf = (pointer: Pointer): Point => ({ x: pointer.clientX, y: pointer.clientY });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Tells clicks, chords and long presses from drags and pinches. Each press acts at most once. */
export class Gestures {
  private readonly presses = new Map<number, Press>();
  private longPress: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly surface: Surface) {}

  get active(): boolean {
    return this.presses.size > 0;
  }

  get dragging(): boolean {
    return [...this.presses.values()].some(({ phase }) => phase === "dragging");
  }

  down(pointer: Pointer): void {
    const origin = pointOf(pointer);
    const press: Press = {
      origin,
      last: origin,
      cell: this.surface.cellAt(origin),
      buttons: pointer.buttons,
      // Ctrl + click is a Mac's right click.
      flagging: pointer.shiftKey || pointer.ctrlKey,
      phase: "pressed",
    };
    this.presses.set(pointer.pointerId, press);
    clearTimeout(this.longPress);
    if (this.presses.size > 1) {
      for (const each of this.presses.values()) each.phase = "dragging";
    } else if (pointer.pointerType !== "mouse") {
      this.longPress = setTimeout(() => this.finish(press, "flag", true), LONG_PRESS_MS);
    }
  }

  /** A second mouse button going down or up arrives as a move too. */
  move(pointer: Pointer): void {
    const press = this.presses.get(pointer.pointerId);
    if (!press) return;
    const point = pointOf(pointer);
    const lifted = press.buttons & ~pointer.buttons;
    const added = pointer.buttons & ~press.buttons;
    if (lifted) this.finish(press, actionOf(press), false);
    press.buttons = pointer.buttons;
    if (added && press.phase !== "dragging") {
      // With one button held, each click of the other is another chord.
      Object.assign(press, { phase: "pressed", origin: point, cell: this.surface.cellAt(point) });
    }
    if (press.phase === "pressed" && distance(point, press.origin) > SLOP) press.phase = "dragging";
    if (press.phase === "dragging") this.drag(press, point);
  }

  up(pointer: Pointer): void {
    const press = this.presses.get(pointer.pointerId);
    if (!press) return;
    if (distance(pointOf(pointer), press.origin) <= SLOP) {
      this.finish(press, actionOf(press), pointer.pointerType === "touch");
    }
    this.cancel(pointer);
    if (press.phase === "dragging" && !this.active) this.surface.letGo();
  }

  cancel(pointer: Pointer): void {
    clearTimeout(this.longPress);
    this.presses.delete(pointer.pointerId);
  }

  private finish(press: Press, action: Action | null, byTouch: boolean): void {
    if (press.phase !== "pressed") return;
    press.phase = "spent";
    if (action && press.cell) this.surface.act(action, press.cell, press.origin, byTouch);
  }

  private drag(press: Press, point: Point): void {
    const other = [...this.presses.values()].find((each) => each !== press)?.last;
    const share = other ? 0.5 : 1;
    this.surface.pan((press.last.x - point.x) * share, (press.last.y - point.y) * share);
    if (other && distance(press.last, other) > 0) {
      this.surface.zoom(
        distance(point, other) / distance(press.last, other),
        midpoint(point, other),
      );
    }
    press.last = point;
  }
}

function actionOf({ buttons, flagging }: Press): Action | null {
  if (buttons & MIDDLE || (buttons & LEFT && buttons & RIGHT)) return "chord";
  if (buttons & RIGHT) return "flag";
  if (buttons & LEFT) return flagging ? "flag" : "tap";
  return null;
}
