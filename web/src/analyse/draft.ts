// Keeps the two fields in step when the text states the mines, as a `.mine` file does.
import type { Size } from "../engine/generated/mines.ts";
import type { Cells } from "../games/mines/model.ts";
import { type Draft, rowsOf, withHeader } from "../games/mines/position/text.ts";
import { typedNumber } from "../lib/numbers.ts";

export const EMPTY: Draft = { text: "", mines: "" };

const HEADER = /^(\s*\d{1,9}[ \t]*[x×][ \t]*\d{1,9}[ \t]*[x×][ \t]*)(\d{1,9})/i;

const statedMines = (text: string) => HEADER.exec(text)?.[2];

export const isCount = (mines: string) => /^\d{1,9}$/.test(`${typedNumber(mines)}`);

/** The count of mines belongs to its position, and goes when that is wiped. */
export const withText = ({ mines }: Draft, text: string): Draft => ({
  text,
  mines: statedMines(text) ?? (text ? mines : ""),
});

/** The last position's count says nothing about a new one, but one entered in advance does. */
export const withNewPosition = (before: Draft, text: string): Draft =>
  withText(before.text.trim() ? EMPTY : before, text);

export const withMines = ({ text }: Draft, mines: string): Draft => ({
  text: isCount(mines) ? text.replace(HEADER, (_, size) => size + typedNumber(mines)) : text,
  mines,
});

export function withCells({ text, mines }: Draft, cells: Cells): Draft {
  const stated = statedMines(text);
  return { text: stated ? withHeader(cells, stated, rowsOf(cells)) : rowsOf(cells), mines };
}

export const blank = ({ width, height, mines }: Size): Draft => ({
  text: Array(height).fill("?".repeat(width)).join("\n"),
  mines: `${mines}`,
});

export const isBlank = ({ text }: Draft) => /^[?\n]+$/.test(text) && text.includes("\n");
