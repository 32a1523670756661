import { t } from "@lingui/core/macro";
import type { Declaration, Figure, Summary } from "../../engine/generated/core.ts";
import { range } from "../../lib/numbers.ts";
import { inSeconds } from "../../ui/language/words.ts";

export function outcomeText({ won, tied, time_ms }: Summary): string {
  const time = inSeconds(time_ms);
  if (tied) return t`Tied after ${time}`;
  return won ? t`Won in ${time}` : t`Lost after ${time}`;
}

// Spreading many thousands of values into Math.min would overflow the stack.
const extreme = (values: number[], pick = Math.min) => values.reduce((a, b) => pick(a, b));

/** A figure's best over some wins, or its mean if neither way is better. */
function overall({ id, better }: Figure, wins: Summary[]): number | null {
  const values = wins.flatMap(({ figures }) => figures[id] ?? []);
  if (values.length === 0) return null;
  if (better === null) return values.reduce((a, b) => a + b) / values.length;
  return extreme(values, better === "higher" ? Math.max : Math.min);
}

function countLosses(games: Summary[], verdicts: Declaration["verdicts"]) {
  const losses = verdicts.map(({ id, overall: heading }) => ({
    heading,
    count: games.filter(({ verdict }) => verdict === id).length,
  }));
  return losses.some(({ count }) => count > 0) ? losses : [];
}

/** The figures of some games, oldest first. Assisted games are only counted, and ties break no streak. */
export function tally(all: Summary[], { figures, verdicts }: Declaration) {
  const games = all.filter(({ assisted }) => !assisted);
  const wins = games.filter(({ won }) => won);
  const times = wins.map(({ time_ms }) => time_ms);
  let [streak, longest] = [0, 0];
  for (const { won } of games.filter(({ tied }) => !tied)) {
    streak = won ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return {
    games: games.length,
    ties: games.filter(({ tied }) => tied).length,
    assisted: all.length - games.length,
    times,
    streak,
    longest,
    bestTime: times.length > 0 ? extreme(times) : null,
    figures: figures.flatMap((figure) => {
      const value = overall(figure, wins);
      return value === null ? [] : { figure, value };
    }),
    losses: countLosses(games, verdicts),
  };
}

/** Sorts seconds into at most ten bins of a round width. */
export function spread(seconds: number[]): { from: number; to: number; count: number }[] {
  const [least, most] = [extreme(seconds), extreme(seconds, Math.max)];
  const widths = range(0, 12).flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power));
  const width = widths.find((one) => (most - least) / one < 9) ?? most;
  return range(Math.floor(least / width), Math.floor(most / width) + 1).map((bin) => ({
    from: bin * width,
    to: (bin + 1) * width,
    count: seconds.filter((value) => Math.floor(value / width) === bin).length,
  }));
}
