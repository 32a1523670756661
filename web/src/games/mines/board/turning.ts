import type { Cell } from "../../../engine/generated/mines.ts";
import { Store } from "../../../lib/store.ts";

/** Whether the board is drawn with its rows as columns, to fit the screen. Only the view changes. */
export const turned = new Store(false);

/** A cell's row and column on the screen. Used again, it gives the cell back. */
export const asSeen = ([row, col]: Cell): Cell => (turned.get() ? [col, row] : [row, col]);
