import type { MessageDescriptor } from "@lingui/core";
import { msg, plural, t } from "@lingui/core/macro";
import { type Cell, Look, NO_ODDS, type Patch } from "../../engine/generated/mines.ts";
import { say } from "../../ui/language/language.ts";
import { asSeen } from "./board/turning.ts";
import type { Cells } from "./model.ts";

const NAMES: Record<number, MessageDescriptor> = {
  0: msg`empty`,
  [Look.COVERED]: msg`covered`,
  [Look.FLAGGED]: msg`flagged`,
  [Look.MINE]: msg`mine`,
  [Look.EXPLODED]: msg`mine`,
  [Look.WRONG_FLAG]: msg`flagged`,
  [Look.COVERED_MINE]: msg`covered, mine`,
  [Look.FLAGGED_MINE]: msg`flagged, mine`,
};

const DETAILS: Record<number, MessageDescriptor> = {
  [Look.EXPLODED]: msg`exploded`,
  [Look.WRONG_FLAG]: msg`wrong flag, no mine here`,
};

export function oddsName(percent: number, exact: boolean): string | undefined {
  if (percent === NO_ODDS) return undefined;
  if (percent === 0 || percent === 100) return percent ? t`certainly a mine` : t`safe`;
  return exact ? t`${percent}% chance of a mine` : t`about ${percent}% chance of a mine`;
}

export function lookName(look: number): string {
  return NAMES[look] ? say(NAMES[look]) : `${look}`;
}

/** What a cell's name leaves out about a lost game. */
export function lookDetail(look: number): string | undefined {
  return DETAILS[look] && say(DETAILS[look]);
}

/** A cell's row and column as the listener finds them on the screen, counted from 1. */
function spokenPlace(cell: Cell): Cell {
  const [row, col] = asSeen(cell);
  return [row + 1, col + 1];
}

/** What a screen reader hears after a move. The end of a game is announced by the result line. */
export function spokenResult({ move, opened, standing }: Patch, cells: Cells): string {
  if (move.kind === "superman") {
    if (!move.on) return t`Superman off.`;
    if (!standing.start) return t`Superman on: the mines are shown.`;
    const [row, column] = spokenPlace(standing.start);
    return t`Superman on: the mines are shown. Start at row ${row}, column ${column}.`;
  }
  if (move.kind === "assist") return "";
  if (move.kind === "flag") return move.on ? t`flag placed` : t`flag removed`;
  if (standing.status === "lost" || cells.at(move.cell) === Look.EXPLODED) return t`opened a mine`;
  if (move.kind === "open" && opened === 1)
    return t`opened 1 cell: ${{ content: lookName(cells.at(move.cell)) }}`;
  return plural(opened, { one: "opened # cell", other: "opened # cells" });
}

/** A move that is not the listener's own needs its place, and its player if there is one. */
export function spokenReport(patch: Patch, cells: Cells, player?: string): string {
  const result = spokenResult(patch, cells);
  if (!("cell" in patch.move)) return player ? t`${player}: ${result}` : result;
  const [row, column] = spokenPlace(patch.move.cell);
  return player
    ? t`${player}, row ${row}, column ${column}: ${result}`
    : t`row ${row}, column ${column}: ${result}`;
}
