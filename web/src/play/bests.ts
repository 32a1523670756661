import type { Figure, Summary } from "../engine/generated/core.ts";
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

/** What games are ranked by: their time, or one of their figures. */
export type Measure = Pick<Figure, "id" | "better">;

export const TIME: Measure = { id: "time", better: "lower" };

export const measured = ({ time_ms, figures }: Summary, { id }: Measure) =>
  id === TIME.id ? time_ms : figures[id];

/** The unassisted wins that have this measure, the best first. Equals keep their order. */
export function ranked(games: Finished[], measure: Measure): Finished[] {
  const sign = measure.better === "higher" ? -1 : 1;
  const rank = ({ summary }: Finished) => sign * (measured(summary, measure) ?? Number.NaN);
  return games
    .filter((game) => game.summary.won && !game.summary.assisted && !Number.isNaN(rank(game)))
    .sort((a, b) => rank(a) - rank(b));
}
