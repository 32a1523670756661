import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { say } from "../../ui/language/language.ts";
import { amount, inSeconds, numeral } from "../../ui/language/words.ts";
import { figureText } from "./figureText.ts";
import type { tally } from "./statistics.ts";

type Row = [name: string, value: string, game?: string];

const meanText = (value: number) =>
  numeral(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** A level's figures. Each best is a link to the game that set it. */
export function Figures({
  games,
  times,
  bestTime,
  figures,
  losses,
  ...counts
}: ReturnType<typeof tally>) {
  const ties: Row[] = counts.ties > 0 ? [[t`Ties`, numeral(counts.ties)]] : [];
  const rows: Row[] = [
    [t({ message: "Games", context: "how many were played" }), numeral(games)],
    [t`Win rate`, games ? amount((100 * times.length) / games, "percent") : "–"],
    ...ties,
    [t`Streak`, numeral(counts.streak)],
    [t`Longest streak`, numeral(counts.longest)],
    [t`Best time`, bestTime ? inSeconds(bestTime.value) : "–", bestTime?.game],
    ...figures.map(
      ({ heading, figure, value, game }): Row => [
        say(heading),
        figure.better ? figureText(value, figure.unit) : meanText(value),
        game,
      ],
    ),
    ...losses.map(({ heading, count }): Row => [say(heading), numeral(count)]),
    [t`Assisted, not counted`, numeral(counts.assisted)],
  ];
  return (
    <dl className="figures stats-figures">
      {rows.map(([name, value, game], at) => (
        <div key={name}>
          <dt id={`figure-${at}`}>{name}</dt>
          <dd>
            {game ? (
              <Link href={`/replay?save=${game}`} aria-describedby={`figure-${at}`}>
                {value}
              </Link>
            ) : (
              value
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
