import { range } from "../../../numbers.ts";

const PARTS = [
  "grout",
  "open",
  "tile",
  "lip",
  "flag",
  "pole",
  "mine",
  "ghost",
  "shade",
  "blast",
  "wrong",
] as const;

export type Palette = Record<(typeof PARTS)[number], string> & { digits: string[]; font: string };

/** Reads the board's colours from the style sheet, so that themes and forced colours reach it. */
export function readPalette(element: HTMLElement): Palette {
  const style = getComputedStyle(element);
  // Only a real property resolves light-dark() and the system's colours.
  const read = (name: string | number) => {
    element.style.color = `var(--board-${name})`;
    return style.color;
  };
  return {
    ...(Object.fromEntries(PARTS.map((part) => [part, read(part)])) as Record<
      (typeof PARTS)[number],
      string
    >),
    digits: range(1, 9).map(read),
    font: style.fontFamily,
  };
}
