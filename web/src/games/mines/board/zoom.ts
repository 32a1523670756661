// Sizes of a cell, in CSS pixels unless they say otherwise.
import { clamp } from "../../../lib/numbers.ts";

/** Below this no digit can be read, and a cell is drawn as a spot of colour. */
export const DETAIL_FROM = 8;
export const LARGEST = 96;
export const COMFORTABLE = 30;
const LARGEST_FITTED = 56;

export type Extent = { width: number; height: number };

/** The size at which the whole board just fits its space. */
export function fittingCell(
  space: Extent,
  columns: number,
  rows: number,
  largest = LARGEST_FITTED,
): number {
  return Math.min(space.width / columns, space.height / rows, largest);
}

const smallestToHit = (coarsePointer: boolean) => (coarsePointer ? 20 : 15);

/** A board starts whole if its cells can still be hit, and otherwise scrolls, one way if it can. */
export function startingCell(
  space: Extent,
  columns: number,
  rows: number,
  coarse: boolean,
): number {
  const whole = fittingCell(space, columns, rows);
  if (whole >= smallestToHit(coarse)) return whole;
  const oneWay = Math.max(space.width / columns, space.height / rows);
  return oneWay >= smallestToHit(coarse) ? Math.min(oneWay, COMFORTABLE) : COMFORTABLE;
}

/** A size that the player zoomed to. If the board then scrolled, `scrolledOn` names it and the screen. */
export type ChosenSize = { cell: number; scrolledOn: string | null };

/**
 * The chosen size, as far as it suits this board and screen. Anywhere but where it was chosen, it
 * neither makes a board scroll that would fit, nor makes cells too small to hit.
 */
export function rememberedCell(
  { cell, scrolledOn }: ChosenSize,
  here: string,
  fitting: number,
  coarse: boolean,
): number {
  if (scrolledOn === here) return clamp(cell, DETAIL_FROM, LARGEST);
  const smallest = smallestToHit(coarse);
  return clamp(cell, smallest, fitting >= smallest ? fitting : LARGEST);
}

/** The size in device pixels: a whole number wherever there are edges to keep sharp. */
export function sharpCell(size: number, pixelRatio: number): number {
  const exact = size * pixelRatio;
  return size >= DETAIL_FROM / 2 ? Math.floor(exact + 1e-6) : exact;
}
