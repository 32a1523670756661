import { type Cell, Look, NO_ODDS, type Patch } from "../../engine/generated/mines.ts";
import { counted } from "../../ui/words.ts";
import type { Cells } from "./model.ts";

const NAMES: Record<number, string> = {
  0: "empty",
  [Look.COVERED]: "covered",
  [Look.FLAGGED]: "flagged",
  [Look.MINE]: "mine",
  [Look.EXPLODED]: "mine",
  [Look.WRONG_FLAG]: "flagged",
  [Look.COVERED_MINE]: "covered, mine",
  [Look.FLAGGED_MINE]: "flagged, mine",
};

export const LOOK_DETAILS: Record<number, string> = {
  [Look.EXPLODED]: "exploded",
  [Look.WRONG_FLAG]: "wrong flag, no mine here",
};

export function oddsName(percent: number, exact: boolean): string | undefined {
  if (percent === NO_ODDS) return undefined;
  if (percent === 0 || percent === 100) return percent ? "certainly a mine" : "safe";
  return `${exact ? "" : "about "}${percent}% chance of a mine`;
}

export function lookName(look: number): string {
  return NAMES[look] ?? `${look}`;
}

function placeName([row, col]: Cell): string {
  return `row ${row + 1}, column ${col + 1}`;
}

/** What a screen reader hears after a move. The result line speaks for the end of a game. */
export function spokenResult({ move, opened, standing }: Patch, cells: Cells): string {
  if (move.kind === "superman") {
    const start = standing.start ? ` Start at ${placeName(standing.start)}.` : "";
    return move.on ? `Superman on: the mines are shown.${start}` : "Superman off.";
  }
  if (move.kind === "assist") return "";
  if (move.kind === "flag") return move.on ? "flag placed" : "flag removed";
  if (standing.status === "lost" || cells.at(move.cell) === Look.EXPLODED) return "opened a mine";
  const found = move.kind === "open" && opened === 1 ? `: ${lookName(cells.at(move.cell))}` : "";
  return `opened ${counted(opened, "cell")}${found}`;
}

/** A move that is not the listener's own needs its place, and its player if there is one. */
export function spokenReport(patch: Patch, cells: Cells, player?: string): string {
  const about = [player, "cell" in patch.move && placeName(patch.move.cell)].filter(Boolean);
  return [about.join(", "), spokenResult(patch, cells)].filter(Boolean).join(": ");
}
