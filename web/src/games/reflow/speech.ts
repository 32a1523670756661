import type { Block, Patch, Preview, Standing } from "../../engine/generated/reflow.ts";
import { range } from "../../lib/numbers.ts";
import { counted } from "../../ui/words.ts";

/** Each colour's symbol, which is also its spoken name. */
export const SYMBOLS = ["circle", "triangle", "square", "star", "heart", "cross", "moon", "drop"];

export const DEAD_END = "A dead end: this ribbon can no longer be cleared. Undo a move.";

export function previewText(width: number, preview: Preview | undefined): string {
  if (!preview?.popping.length) return `Width ${width}: nothing pops`;
  const crumbs = preview.crumbling.length ? `, ${preview.crumbling.length} more crumble` : "";
  return `Width ${width}: ${preview.popping.length} pop${crumbs}`;
}

export function rowTexts(blocks: Block[], width: number, preview: Preview | undefined): string[] {
  const name = ({ id, colour }: Block) =>
    `${SYMBOLS[colour]}${preview?.popping.includes(id) ? " (pops)" : ""}`;
  return range(0, Math.ceil(blocks.length / width)).map((row) => {
    const names = blocks.slice(row * width, (row + 1) * width).map(name);
    return `Row ${row + 1}: ${names.join(", ")}`;
  });
}

export function hintText({ hint }: Standing): string | null {
  return hint && `Try width ${hint.width}. From here it takes ${counted(hint.moves, "move")}.`;
}

/** What a screen reader hears after a move. The result line speaks for the end of a game. */
export function spokenResult({ fact, view: { blocks, standing } }: Patch): string {
  const left = counted(blocks.length, "block");
  if (fact.kind === "deal") return `New ribbon: ${left}, par ${standing.par}.`;
  return hintText(standing) ?? `${fact.kind === "undo" ? "Undone" : "Popped"}. ${left} left.`;
}

/** The first puzzle's one line of teaching. */
export function lesson({ moves }: Standing, pops: boolean): string {
  if (pops) return "Three alike in a row or column light up. Press Pop.";
  return moves === 0
    ? "Slide the width to 4, and watch the circles line up."
    : "The rest closed up. Find the width that clears them all.";
}
