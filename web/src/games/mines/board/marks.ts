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
    | "fatal"
    | "waiting"
    | "start"
    | "latest"
    | `click-${"open" | "flag" | "chord"}`;
  label?: string;
  /** It would be so, if what a proof supposes were true. */
  supposed?: boolean;
};

const RINGS: Mark["kind"][] = ["fatal", "lit", "latest"];

/** A later mark replaces one with the same key. Rings and a replay's dots leave room for others. */
export const markKey = ({ cell, kind }: Mark) =>
  RINGS.includes(kind) || kind.startsWith("click-") ? `${cell} ${kind}` : `${cell}`;

export const marked = (kind: Mark["kind"], cells: Cell[]) =>
  cells.map((cell): Mark => ({ cell, kind }));
