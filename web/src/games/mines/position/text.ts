// A position on its way to the analyser. Only Python reads the cells back.
import { Look } from "../../../engine/generated/mines.ts";
import { range } from "../../../lib/numbers.ts";
import { type Cells, FLAG_LOOKS, type MinesModel } from "../model.ts";

/** What the analyser's two fields hold. */
export type Draft = { text: string; mines: string };

/** A row of signs for each row of cells. It never tells where Superman or a loss shows mines. */
export function rowsOf({ looks, width, height }: Cells, flags = FLAG_LOOKS): string {
  const signs = range(0, 256).map((look) => {
    if (look < Look.COVERED) return `${look}`;
    return flags.includes(look) ? "F" : "?";
  });
  const row = (at: number) => looks.subarray(at * width, (at + 1) * width);
  return range(0, height)
    .map((at) => Array.from(row(at), (look) => signs[look]).join(""))
    .join("\n");
}

/** Puts the first line of a `.mine` file above the rows, so that the text carries the mines. */
export const withHeader = ({ width, height }: Cells, mines: string, rows: string) =>
  `${width}x${height}x${mines}\n${rows}`;

/** A game as its player sees it. The mine that lost it is covered again, to show its odds. */
export function draftOfGame({ cells, size, standing }: MinesModel): Draft {
  const mines = `${size.mines}`;
  const flags = standing.status === "lost" ? FLAG_LOOKS : [...FLAG_LOOKS, Look.EXPLODED];
  return { text: withHeader(cells, mines, rowsOf(cells, flags)), mines };
}
