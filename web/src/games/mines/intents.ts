import { type Cell, Look, type Move } from "../../engine/generated/mines.ts";
import type { MinesModel } from "./model.ts";

/** "tap" opens and "mark" flags, and on a number either one may be meant as a chord. */
export type Action = "tap" | "mark" | "flag" | "chord";

/** Names the move that an action asks for. Whether it is allowed is for the rules to say. */
export function moveFor(
  action: Action,
  cell: Cell,
  { cells }: MinesModel,
  chording: boolean,
): Move | null {
  const look = cells.at(cell);
  if (action === "chord" || (action !== "flag" && look < Look.COVERED)) {
    return chording ? { kind: "chord", cell } : null;
  }
  if (action === "tap") return { kind: "open", cell };
  return { kind: "flag", cell, on: look !== Look.FLAGGED && look !== Look.FLAGGED_MINE };
}
