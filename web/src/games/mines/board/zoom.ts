// Sizes of a cell, in CSS pixels unless they say otherwise.

/** Below this no digit can be read, and a cell is drawn as a spot of colour. */
export const DETAIL_FROM = 8;
export const LARGEST = 96;
export const COMFORTABLE = 30;
const LARGEST_FITTED = 56;

/** The size at which the whole board just fits its space. */
export function fittingCell(
  room: { width: number; height: number },
  columns: number,
  rows: number,
): number {
  return Math.min(room.width / columns, room.height / rows, LARGEST_FITTED);
}

/** A board starts whole if its cells can still be hit, and otherwise scrolls. */
export function startingCell(fitting: number, coarsePointer: boolean): number {
  return fitting >= (coarsePointer ? 20 : 15) ? fitting : COMFORTABLE;
}

/** The size in device pixels: a whole number wherever there are edges to keep sharp. */
export function sharpCell(size: number, pixelRatio: number): number {
  const exact = size * pixelRatio;
  return size >= DETAIL_FROM / 2 ? Math.floor(exact + 1e-6) : exact;
}
