import type { Summary } from "../engine/generated/core.ts";
import { range } from "../lib/numbers.ts";
import type { Save } from "../storage/saves.ts";

/** Which way is better, for the figures that have a best. */
const BETTER: Record<string, (...values: number[]) => number> = {
  "3BV/s": Math.max,
  Efficiency: Math.max,
  Score: Math.max,
  Moves: Math.min,
  "Over par": Math.min,
};

export const inSeconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(2)} s`;

export const outcomeText = ({ won, time_ms }: Summary) =>
  `${won ? "Won in" : "Lost after"} ${inSeconds(time_ms)}`;

const bestOf = (values: number[], better = Math.min) => values.reduce((a, b) => better(a, b));

/** The figures of some games, oldest first. Assisted games are only counted. */
export function tally(all: Summary[]) {
  const games = all.filter(({ assisted }) => !assisted);
  const wins = games.filter(({ won }) => won);
  let [streak, longest] = [0, 0];
  for (const { won } of games) {
    streak = won ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  const valuesOf = (name: string) => wins.flatMap(({ figures }) => figures[name] ?? []);
  const bests = Object.entries(BETTER).filter(([name]) => valuesOf(name).length > 0);
  const verdicts = games.flatMap(({ verdict }) => verdict ?? []);
  const bbbv = valuesOf("3BV");
  return {
    games: games.length,
    assisted: all.length - games.length,
    times: wins.map(({ time_ms }) => time_ms),
    streak,
    longest,
    bestTime: wins.length ? bestOf(wins.map(({ time_ms }) => time_ms)) : null,
    bests: bests.map(([name, better]) => [name, bestOf(valuesOf(name), better)] as const),
    meanBbbv: bbbv.length ? bbbv.reduce((a, b) => a + b) / bbbv.length : null,
    forced: verdicts.filter((verdict) => verdict === "forced").length,
    mistakes: verdicts.filter((verdict) => verdict !== "forced").length,
  };
}

/** Sorts seconds into at most ten bins of a round width. */
export function spread(seconds: number[]): { from: number; to: number; count: number }[] {
  const [least, most] = [bestOf(seconds), bestOf(seconds, Math.max)];
  const widths = range(0, 12).flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power));
  const width = widths.find((one) => (most - least) / one < 9) ?? most;
  return range(Math.floor(least / width), Math.floor(most / width) + 1).map((bin) => ({
    from: bin * width,
    to: (bin + 1) * width,
    count: seconds.filter((value) => Math.floor(value / width) === bin).length,
  }));
}

/** Whether a won game is quicker than every earlier unassisted win at its level. */
export function isBestTime({ id, game, level, summary }: Save, all: Save[]): boolean {
  const rivals = all.filter((one) => one.id !== id && one.game === game && one.level === level);
  const { bestTime } = tally(rivals.flatMap((one) => one.summary ?? []));
  return summary !== undefined && summary.time_ms < (bestTime ?? Infinity);
}
