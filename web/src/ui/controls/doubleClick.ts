import type { MouseEvent as ReactMouseEvent } from "react";

const DOUBLE_CLICK_MS = 900;
const DOUBLE_TAP_MS = 400;

/**
 * Drops the rest of a double click that began with `first`, wherever it lands. For a button that
 * leaves the page, so that another control moves under the pointer.
 */
export function dropSecondClick(first: ReactMouseEvent): void {
  // A click made by the keyboard has a `detail` of 0.
  if (first.detail === 0) return;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let isSecondTap = false;
  // iOS does not count taps, so a finger is judged by time.
  function notePress({ pointerType, timeStamp, x, y }: PointerEvent): void {
    const isNear = Math.hypot(x - first.clientX, y - first.clientY) < 24;
    isSecondTap = pointerType !== "mouse" && isNear && timeStamp - first.timeStamp < DOUBLE_TAP_MS;
  }
  function drop(event: MouseEvent): void {
    if (event.detail === 0 || (event.detail === 1 && !isSecondTap)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("pointerdown", notePress, options);
  addEventListener("mousedown", drop, options);
  addEventListener("click", drop, options);
  setTimeout(() => listening.abort(), DOUBLE_CLICK_MS);
}
