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

function winningText(game: string | undefined, { cost, time_ms }: Racer | Total): string {
  const figure = game && costFigure(game);
  const time = inSeconds(time_ms ?? 0);
  if (!figure) return time;
  // A bare count would read as part of the time.
  const spent =
    figure.id === "misses"
      ? plural({ count: cost }, { one: "# mistake", other: "# mistakes" })
      : amount(cost, figure.unit);
  return t`${{ cost: spent }}, ${time}`;
}

/** A winner's cost and time, or how far anyone else has come. */
export function racerText(game: string, racer: Racer): string {
  const percent = amount(Math.floor(100 * racer.done), "percent");
  if (racer.won) return winningText(game, racer);
  return racer.over ? t`out at ${percent}` : percent;
}

/** What a racer who has finished reads in place of the game's "You won", unless they did win. */
export function finishText(own?: Racer): string | undefined {
  if (!own?.won) return t`You finished.`;
  return own.rank === 1 ? undefined : t`You finished in place ${{ place: own.rank }}.`;
}

export const racerLines = (game: string, racers: Racer[]): Line[] =>
  racers.map((racer) => ({
    ...racer,
    text: racerText(game, racer),
    finished: racer.won,
    hasReplay: racer.moved,
  }));

/** `games` are those that the rounds played. */
export function totalText(games: string[], total: Total): string {
  const game = games.find(costFigure);
  const rounds = plural({ count: total.won }, { one: "# round", other: "# rounds" });
  return total.won > 0 ? t`${rounds}, ${{ result: winningText(game, total) }}` : rounds;
}

export const totalLines = (games: string[], totals: Total[]): Line[] =>
  totals.map((total) => ({ ...total, text: totalText(games, total), finished: total.won > 0 }));

/** For a screen that all can see: the leaders, and then the rest by name and with no figures. */
export function rankLeadersOnly(lines: Line[]): Line[] {
  const leaders = lines.filter(({ rank = Infinity, finished }) => finished && rank <= LEADERS);
  const rest = lines
    .filter((line) => !leaders.includes(line))
    .map(({ seat, name, finished }) => ({ seat, name, finished }))
    .sort((a, b) => a.name.localeCompare(b.name, i18n.locale, { numeric: true }));
  return [...leaders.map((line) => ({ ...line, done: undefined, hasReplay: false })), ...rest];
}
