import type { KeyboardEvent } from "react";
import { clamp } from "../../lib/numbers.ts";

type Place = readonly [row: number, col: number];
type Key = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

const PAGE = 10;

/** Where a navigation key leads in a grid, or null for any other key. */
export function placeAfterKey(
  event: Key,
  [row, col]: Place,
  rows: number,
  columns: number,
): [number, number] | null {
  if (event.altKey) return null;
  const far = event.ctrlKey || event.metaKey;
  const targets: Record<string, Place> = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    Home: [far ? 0 : row, 0],
    End: [far ? rows : row, columns],
    PageUp: event.shiftKey ? [row, col - PAGE] : [row - PAGE, col],
    PageDown: event.shiftKey ? [row, col + PAGE] : [row + PAGE, col],
  };
  const target = targets[event.key];
  return target ? [clamp(target[0], 0, rows - 1), clamp(target[1], 0, columns - 1)] : null;
}
