// Racers and totals as the lines of a table.
import { plural, t } from "@lingui/core/macro";
import type { Racer, Total } from "../../engine/generated/rooms.ts";
import { declarationOf } from "../../play/declarations.ts";
import { i18n } from "../../ui/language/i18n.ts";
import { amount, inSeconds } from "../../ui/language/words.ts";

const LEADERS = 3;

/** A line with no `rank` does not say how its player did, only whether they have `finished`. */
export type Line = Pick<Racer, "seat" | "name"> & {
  rank?: number;
  text?: string;
  done?: number;
  finished: boolean;
  hasReplay?: boolean;
};

/** The figure that ranks a game's winners before their time does, if it has one. */
export function costFigure(game: string) {
  const { figures, cost_figure } = declarationOf(game);
  return figures.find(({ id }) => id === cost_figure);
}

function winningText(game: string, { cost, time_ms }: Racer | Total): string {
  const figure = costFigure(game);
  const time = inSeconds(time_ms ?? 0);
  return figure ? t`${{ cost: amount(cost, figure.unit) }}, ${time}` : time;
}

/** A winner's cost and time, or how far anyone else has come. */
export function racerText(game: string, racer: Racer): string {
  const percent = amount(Math.floor(100 * racer.done), "percent");
  if (racer.won) return winningText(game, racer);
  return racer.over ? t`out at ${percent}` : percent;
}

export const racerLines = (game: string, racers: Racer[]): Line[] =>
  racers.map((racer) => ({
    ...racer,
    text: racerText(game, racer),
    finished: racer.won,
    hasReplay: racer.moved,
  }));

export function totalText(game: string, total: Total): string {
  const rounds = plural({ count: total.won }, { one: "# round", other: "# rounds" });
  return total.won > 0 ? t`${rounds}, ${{ result: winningText(game, total) }}` : rounds;
}

export const totalLines = (game: string, totals: Total[]): Line[] =>
  totals.map((total) => ({ ...total, text: totalText(game, total), finished: total.won > 0 }));

/** For a screen that all can see: the leaders, and then the rest by name and with no figures. */
export function rankLeadersOnly(lines: Line[]): Line[] {
  const leaders = lines.filter(({ rank = Infinity, finished }) => finished && rank <= LEADERS);
  const rest = lines
    .filter((line) => !leaders.includes(line))
    .map(({ seat, name, finished }) => ({ seat, name, finished }))
    .sort((a, b) => a.name.localeCompare(b.name, i18n.locale, { numeric: true }));
  return [...leaders.map((line) => ({ ...line, done: undefined, hasReplay: false })), ...rest];
}
