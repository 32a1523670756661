import type { Summary } from "../engine/generated/core.ts";
import { isOwn, originalId, type Save } from "../storage/games/save.ts";

export type Finished = Save & { summary: Summary };

/**
 * The finished games, oldest first. Where one game was finished in two tabs, the second result
 * was played on a known board, so it is given as assisted.
 */
export function finishedGames(all: Save[]): Finished[] {
  const counted = new Set<string>();
  return all
    .filter((save): save is Finished => save.summary !== undefined)
    .sort((a, b) => a.touched - b.touched)
    .map((save) => {
      const original = save.firstMove ? `${originalId(save.id)} ${save.firstMove}` : save.id;
      const isRepeat = counted.has(original);
      counted.add(original);
      return isRepeat ? { ...save, summary: { ...save.summary, assisted: true } } : save;
    });
}

/** Whether a game is an unassisted win, quicker than every other played here at its level. */
export function isBestTime({ id, game, level }: Save, all: Save[]): boolean {
  const wins = finishedGames(all.filter(isOwn)).filter(
    (one) => one.game === game && one.level === level && one.summary.won && !one.summary.assisted,
  );
  const time = wins.find((one) => one.id === id)?.summary.time_ms;
  return time !== undefined && wins.every((one) => one.id === id || one.summary.time_ms > time);
}
