// What the mouse's machine and the fingers' machine have in common.
import type { Cell } from "../../../../engine/generated/mines.ts";
import type { Action } from "../../intents.ts";
import type { Point } from "../camera.ts";

export type Pointer = Pick<
  PointerEvent,
  | "pointerId"
  | "pointerType"
  | "isPrimary"
  | "timeStamp"
  | "button"
  | "buttons"
  | "clientX"
  | "clientY"
  | "shiftKey"
  | "ctrlKey"
>;

/** What gestures act on. */
export type Surface = {
  cellAt(point: Point): Cell | null;
  act(action: Action, cell: Cell, point: Point): void;
  pan(x: number, y: number): void;
};

/** What would happen, and where, if the pointer were released now. */
export type Aim = { action: Action; cell: Cell };

/** The bits of a pointer's `buttons`. A finger or a pen's tip is LEFT, and a pen's button RIGHT. */
export const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

export const pointOf = (pointer: Pointer): Point => ({ x: pointer.clientX, y: pointer.clientY });
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
