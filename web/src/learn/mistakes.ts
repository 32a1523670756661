import type { Mistake } from "../engine/generated/tools.ts";
import type { TutorialId } from "../games/mines/coach/patterns.ts";
import { newestFirst, type Save } from "../storage/games/save.ts";

/** Older habits say little, and the list must stay small enough for local storage. */
const MOST_GAMES = 1000;

export type Topic = TutorialId | "other";
export type OwnMistake = Mistake & { game: string; topic: Topic };
/** The mistakes of each game that has been looked through, by `scanKey`. */
export type Scans = Record<string, Mistake[]>;
export type Cost = { topic: Topic; lost: number; risks: number };

/** Scans under keys of another form lack the `board`, so those games are looked through again. */
export const scanKey = ({ id, count }: Save) => `${id}/${count}`;

export const gamesToScan = (saves: Save[]) =>
  saves
    .filter(({ game, over, aside }) => game === "mines" && over && !aside)
    .sort(newestFirst)
    .slice(0, MOST_GAMES);

/** Newest first. A click that several copies of a game share counts once. */
export function mistakesIn(games: Save[], scans: Scans): OwnMistake[] {
  const found = new Map<number, OwnMistake>();
  for (const save of games)
    for (const mistake of scans[scanKey(save)] ?? [])
      if (!found.has(mistake.key))
        found.set(mistake.key, { ...mistake, game: save.id, topic: mistake.lesson ?? "other" });
  return [...found.values()];
}

/**
 * The patterns that lost most games come first. `risks` are the mistakes that hit no mine. A board
 * is lost once, by the first of its fatal clicks, however often play went on after that.
 */
export function costs(mistakes: OwnMistake[]): Cost[] {
  const byTopic = new Map<Topic, Cost>();
  const firstLosses = new Map(mistakes.filter(({ lost }) => lost).map((one) => [one.board, one]));
  for (const mistake of mistakes) {
    const { topic, lost, board } = mistake;
    const cost = byTopic.get(topic) ?? { topic, lost: 0, risks: 0 };
    if (!lost) cost.risks++;
    else if (firstLosses.get(board) === mistake) cost.lost++;
    byTopic.set(topic, cost);
  }
  return [...byTopic.values()].sort((a, b) => b.lost - a.lost || b.risks - a.risks);
}

/** Each comes once before any comes again: first those not yet put right, and of them the losses. */
export function nextMistake(
  mistakes: OwnMistake[],
  putRight: number[],
  timesSeen: Map<number, number>,
): OwnMistake | undefined {
  const done = new Set(putRight);
  const rank = ({ key, lost }: OwnMistake) =>
    4 * (timesSeen.get(key) ?? 0) + 2 * Number(done.has(key)) + Number(!lost);
  return [...mistakes].sort((a, b) => rank(a) - rank(b))[0];
}
