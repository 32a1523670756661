import { t } from "@lingui/core/macro";
import type { Declaration, Summary } from "../../engine/generated/core.ts";
import { range } from "../../lib/numbers.ts";
import { type Finished, type Measure, measured, ranked, TIME } from "../../play/bests.ts";
import { inSeconds } from "../../ui/language/words.ts";

export function outcomeText({ won, tied, time_ms }: Summary): string {
  const time = inSeconds(time_ms);
  if (tied) return t`Tied after ${time}`;
  return won ? t`Won in ${time}` : t`Lost after ${time}`;
}

// Spreading many thousands of values into Math.min would overflow the stack.
const extreme = (values: number[], pick = Math.min) => values.reduce((a, b) => pick(a, b));

/** A figure's best over some wins and the game that set it, or its mean if neither way is better. */
function overall(measure: Measure, wins: Finished[]): { value: number; game?: string } | null {
  const games = ranked(wins, measure);
  const values = games.flatMap(({ summary }) => measured(summary, measure) ?? []);
  if (values[0] === undefined) return null;
  if (measure.better) return { value: values[0], game: games[0]?.id };
  return { value: values.reduce((a, b) => a + b) / values.length };
}

/** The wins that count by a measure, the best first, and then the other games, the newest first. */
export function sortedBy(measure: Measure | undefined, oldestFirst: Finished[]): Finished[] {
  const best = measure ? ranked(oldestFirst, measure) : [];
  return [...new Set([...best, ...oldestFirst.toReversed()])];
}

function countLosses(games: Summary[], verdicts: Declaration["verdicts"]) {
  const losses = verdicts.map(({ id, overall: heading }) => ({
    heading,
    count: games.filter(({ verdict }) => verdict === id).length,
  }));
  return losses.some(({ count }) => count > 0) ? losses : [];
}

/** The figures of some games, oldest first. Assisted games are only counted, and ties break no streak. */
export function tally(all: Finished[], { figures, verdicts }: Declaration) {
  const games = all.map(({ summary }) => summary).filter(({ assisted }) => !assisted);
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
    bestTime: overall(TIME, all),
    figures: figures.flatMap((figure) => {
      const found = overall(figure, all);
      return found && figure.overall ? { ...found, figure, heading: figure.overall } : [];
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
