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

/** The unassisted wins that were played here at a game's level, oldest first. */
export const winsLike = ({ game, level }: Save, all: Save[]) =>
  finishedGames(all.filter((one) => isOwn(one) && one.game === game && one.level === level)).filter(
    ({ summary }) => summary.won && !summary.assisted,
  );

/** Whether a game is such a win, and quicker than every other. */
export function isBestTime(save: Save, all: Save[]): boolean {
  const wins = winsLike(save, all);
  const time = wins.find(({ id }) => id === save.id)?.summary.time_ms;
  return (
    time !== undefined && wins.every((one) => one.id === save.id || one.summary.time_ms > time)
  );
}
