import type { Cell } from "../../../../engine/generated/mines.ts";
import type { Action } from "../../intents.ts";
import type { Point } from "../camera.ts";
import {
  type Aim,
  distance,
  LEFT,
  MIDDLE,
  type Pointer,
  pointOf,
  RIGHT,
  type Surface,
} from "./gestures.ts";

type MouseSurface = Surface & {
  /** The pixels in which a drag is measured: about a cell, and infinite on a board that fits. */
  dragUnit(): number;
  /** A click that began on this cell has ended off the board. */
  miss(cell: Cell): void;
};

// Real clicks slide over four cells in a tenth of a second, but slow ones stay within two.
// So a drag is a press that goes very far, or is both slow and fairly far.
const DRAG = { farCells: 6, slowMs: 350, slowCells: 2 };

const BOTH = LEFT | RIGHT;
/** A pointer event's `button` when no button has changed. */
const NO_BUTTON = -1;

/**
 * The mouse of the classic game. A right press flags at once. Everything else acts on the cell
 * under the pointer at release, because a quick player presses while still on the way there.
 */
export class Mouse {
  dragging = false;
  private buttons = 0;
  private point: Point = { x: 0, y: 0 };
  /** Where the board was taken hold of, for as long as this press could become a drag. */
  private grip: Point | null = null;
  private pressedAt = 0;
  /** What the left button does by itself. After a chord it does nothing. */
  private leftAction: Action | null = null;
  private pressedCell: Cell | null = null;
  private justFlagged = false;

  constructor(private readonly surface: MouseSurface) {}

  get active(): boolean {
    return this.buttons !== 0;
  }

  get aim(): Aim | null {
    if (!this.active || this.dragging) return null;
    const chording = this.buttons & MIDDLE || (this.buttons & BOTH) === BOTH;
    const action = chording ? "chord" : this.buttons & LEFT && this.leftAction;
    const cell = this.surface.cellAt(this.point);
    return action && cell ? { action, cell } : null;
  }

  /** The first button has gone down. */
  down(pointer: Pointer): void {
    this.cancel();
    this.pressedAt = pointer.timeStamp;
    this.pressedCell = this.surface.cellAt(pointOf(pointer));
    this.grip = pointer.buttons & RIGHT ? null : pointOf(pointer);
    this.update(pointer);
  }

  /** Takes a move or a release. Further buttons going down or up arrive as moves. */
  move(pointer: Pointer): void {
    if (this.active) this.update(pointer);
  }

  cancel(): void {
    this.buttons = 0;
    this.dragging = this.justFlagged = false;
    this.leftAction = this.grip = null;
  }

  private update(pointer: Pointer): void {
    this.point = pointOf(pointer);
    // The page never saw that button go up, so nobody knows where it happened.
    if (pointer.button === NO_BUTTON && this.buttons & ~pointer.buttons) {
      this.cancel();
      return;
    }
    this.followDrag(pointer.timeStamp - this.pressedAt);
    for (const button of [RIGHT, LEFT, MIDDLE]) {
      if (!((this.buttons ^ pointer.buttons) & button)) continue;
      this.buttons ^= button;
      if (this.dragging) continue;
      if (this.buttons !== button) this.grip = null;
      if (this.buttons & button) this.press(button, pointer);
      else this.release(button);
    }
    if (!this.active) this.cancel();
  }

  private press(button: number, { shiftKey, ctrlKey }: Pointer): void {
    // Ctrl + click is a Mac's right click.
    if (button === LEFT) this.leftAction = shiftKey || ctrlKey ? "flag" : "click";
    if (button === RIGHT && !(this.buttons & LEFT)) this.justFlagged = this.act("flag");
  }

  private release(button: number): void {
    if (button === MIDDLE) this.act("chord");
    else if (this.buttons & BOTH) {
      this.act(this.justFlagged ? "chord-after-flag" : "chord");
      this.leftAction = null;
    } else if (button === LEFT && this.leftAction) {
      if (!this.act(this.leftAction) && this.pressedCell) this.surface.miss(this.pressedCell);
    }
    if (button !== MIDDLE) this.justFlagged = false;
  }

  /** Says whether there was a cell to act on. */
  private act(action: Action): boolean {
    const cell = this.surface.cellAt(this.point);
    if (cell) this.surface.act(action, cell, this.point);
    return cell !== null;
  }

  private followDrag(heldMs: number): void {
    const { grip, point } = this;
    if (!grip) return;
    const cells = distance(grip, point) / this.surface.dragUnit();
    this.dragging ||= cells > (heldMs < DRAG.slowMs ? DRAG.farCells : DRAG.slowCells);
    if (!this.dragging) return;
    this.surface.pan(grip.x - point.x, grip.y - point.y);
    this.grip = point;
  }
}
