import type { Cell } from "../../../engine/generated/mines.ts";

/** Something drawn over a cell. A lit number may carry a letter, and a `known` mine is faint. */
export type Mark = {
  cell: Cell;
  kind: "lit" | "safe" | "mine" | "known" | "guess" | "fatal" | "waiting" | "start";
  label?: string;
  /** It would be so, if what a proof supposes were true. */
  supposed?: boolean;
};

export const marked = (kind: Mark["kind"], cells: Cell[]) =>
  cells.map((cell): Mark => ({ cell, kind }));
