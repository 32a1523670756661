import type { Cell } from "../../../engine/generated/mines.ts";

/** Something drawn over a cell. A lit number may carry a letter, and a `known` mine is faint. */
export type Mark = {
  cell: Cell;
  kind:
    | "lit"
    | "safe"
    | "mine"
    | "known"
    | "guess"
    | "chosen"
    | "fatal"
    | "waiting"
    | "start"
    | "latest"
    | `click-${"open" | "flag" | "chord"}`;
  label?: string;
  /** It would be so, if what a proof supposes were true. */
  supposed?: boolean;
};

const RINGS: Mark["kind"][] = ["fatal", "chosen", "lit", "latest"];

/** A later mark replaces one with the same key. Rings and a replay's dots leave room for others. */
export const markKey = ({ cell, kind }: Mark) =>
  RINGS.includes(kind) || kind.startsWith("click-") ? `${cell} ${kind}` : `${cell}`;

/** A certain mine, in a box of 24. A cross would seem to call a right flag wrong. */
export const MINE_PATH =
  "M12 3v18M3 12h18M5.6 5.6l12.8 12.8m0-12.8L5.6 18.4M12 7.5a4.5 4.5 0 1 0 .01 0";

export const marked = (kind: Mark["kind"], cells: Cell[]) =>
  cells.map((cell): Mark => ({ cell, kind }));
