// Until summaries had `to_repeat`, Memory also kept its bests in settings such as
// "memory-best:animals:6:match". They may be all that is left of a game, so they still count.
import type { Save } from "../games/save.ts";
import { retiredSetting } from "./progress.ts";

const FAMILY = "memory-best:";
export const BETTER = { moves: Math.min, time: Math.min, score: Math.max };

/** The figures that were kept for a level. Games with two card backs shared the ordinary setting. */
export function keptBests(level: string, all: Save[]): Record<string, number> {
  const [, subject, pairs, match = ""] =
    level.match(/^(?:deck:)?([^+]+)\+(\d+)(?:\+(match))?(?:\+sided)?$/) ?? [];
  const kept = retiredSetting(FAMILY + [subject, pairs, match].filter(Boolean).join(":"));
  const other = level.endsWith("+sided") ? level.replace("+sided", "") : `${level}+sided`;
  const ofOther = all.flatMap(({ level, summary }): Record<string, number>[] =>
    level === other && summary && !summary.assisted && !summary.to_repeat
      ? [{ ...summary.figures, time: summary.time_ms }]
      : [],
  );
  const isOurs = (name: string) =>
    Number.isInteger(kept[name]) && !ofOther.some((game) => game[name] === kept[name]);
  return Object.fromEntries(
    Object.keys(BETTER)
      .filter(isOurs)
      .map((name) => [name, Number(kept[name])]),
  );
}
