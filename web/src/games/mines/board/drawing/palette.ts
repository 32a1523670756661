import { range } from "../../../../lib/numbers.ts";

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
  // Only a real property resolves light-dark() and the system's colours. This one takes them all.
  const names = [...PARTS, ...range(1, 9)];
  element.style.textShadow = names.map((name) => `0 0 var(--board-${name})`).join();
  const { textShadow, fontFamily } = getComputedStyle(element);
  element.style.textShadow = "";
  const colours = textShadow.match(/\w+\([^)]*\)/g) ?? [];
  const parts = Object.fromEntries(PARTS.map((part, at) => [part, colours[at]]));
  return { ...parts, digits: colours.slice(PARTS.length), font: fontFamily } as Palette;
}
