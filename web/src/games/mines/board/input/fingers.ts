import type { Point } from "../camera.ts";
import {
  type Aim,
  distance,
  LEFT,
  type Pointer,
  pointOf,
  RIGHT,
  type Surface,
} from "./gestures.ts";

type FingerSurface = Surface & {
  zoom(factor: number, about: Point): void;
  /** A drag has ended, and may glide on. */
  letGo(): void;
  longPressMs(): number;
  /** A finger has rested long enough: lifting it now will flag. */
  onLongPress(): void;
};

type Contact = { pointerType: string; last: Point; onBoard: boolean };

/** No finger holds quite still, so this much movement is not yet a drag. */
export const SLOP = 12;

const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/**
 * Fingers and pens, on the board and off it. Only one that was alone and still from first to last
 * acts on a cell. That is not known until it lifts, so even a long press acts only then.
 */
export class Fingers {
  aim: Aim | null = null;
  private readonly contacts = new Map<number, Contact>();
  private longPress: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly surface: FingerSurface) {}

  get active(): boolean {
    return this.contacts.size > 0;
  }

  down(pointer: Pointer, onBoard: boolean): void {
    const { pointerId, pointerType, buttons } = pointer;
    // A primary pointer is the only one of its type, so any others lifted unseen.
    for (const [id, contact] of this.contacts) {
      if (pointer.isPrimary && contact.pointerType === pointerType) this.contacts.delete(id);
    }
    const last = pointOf(pointer);
    this.contacts.set(pointerId, { pointerType, last, onBoard });
    this.dropAim();
    const cell = onBoard && this.contacts.size === 1 && this.surface.cellAt(last);
    // A pen's eraser has neither bit.
    if (!cell || !(buttons & (LEFT | RIGHT))) return;
    this.aim = { action: buttons & RIGHT ? "flag" : "tap", cell };
    this.longPress = setTimeout(() => {
      this.aim = { action: "flag", cell };
      this.surface.onLongPress();
    }, this.surface.longPressMs());
  }

  move(pointer: Pointer): void {
    const contact = this.contacts.get(pointer.pointerId);
    if (!contact) return;
    // While there is an aim, `last` stays where the finger landed.
    const [from, to] = [contact.last, pointOf(pointer)];
    if (this.aim && distance(from, to) <= SLOP) return;
    this.dropAim();
    contact.last = to;
    const other = [...this.contacts.values()].find((each) => each !== contact);
    if (!contact.onBoard && !other?.onBoard) return;
    const share = other ? 0.5 : 1;
    this.surface.pan((from.x - to.x) * share, (from.y - to.y) * share);
    if (other && distance(from, other.last) > 0) {
      const factor = distance(to, other.last) / distance(from, other.last);
      this.surface.zoom(factor, midpoint(to, other.last));
    }
  }

  up(pointer: Pointer): void {
    const contact = this.contacts.get(pointer.pointerId);
    if (!contact) return;
    const aim = distance(contact.last, pointOf(pointer)) <= SLOP && this.aim;
    this.cancel(pointer);
    if (aim) this.surface.act(aim.action, aim.cell, contact.last);
    else if (contact.onBoard && !this.active) this.surface.letGo();
  }

  /** Forgets one pointer, or else all of them. */
  cancel(pointer?: Pointer): void {
    if (pointer) this.contacts.delete(pointer.pointerId);
    else this.contacts.clear();
    this.dropAim();
  }

  /** Keeps whatever is down from acting on a cell. It may still drag. */
  dropAim(): void {
    clearTimeout(this.longPress);
    this.aim = null;
  }
}
