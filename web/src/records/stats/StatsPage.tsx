import "./stats.css";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { use } from "react";
import { Link, useSearchParams } from "wouter";
import type { Declaration } from "../../engine/generated/core.ts";
import { type Finished, finishedGames } from "../../play/bests.ts";
import { declarationOf } from "../../play/declarations.ts";
import type { GameEntry } from "../../play/module.ts";
import { findGame, games } from "../../play/registry.ts";
import { BackupImport } from "../../storage/backup/BackupImport.tsx";
import { decks } from "../../storage/decks/decks.ts";
import { isOwn, type Save } from "../../storage/games/save.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { Choices, Select } from "../../ui/controls/controls.tsx";
import { useShowMore } from "../../ui/controls/paging.tsx";
import { i18n } from "../../ui/language/i18n.ts";
import { say } from "../../ui/language/language.ts";
import { amount, dateTime, inSeconds, numeral } from "../../ui/language/words.ts";
import { Page } from "../../ui/page/Page.tsx";
import { ImportPanel, ImportProgress } from "../importing/ImportPanels.tsx";
import { useOpening } from "../replays/useOpening.ts";
import { ProgressChart, SpreadChart } from "./Charts.tsx";
import { detailsOf, figureText } from "./figureText.ts";
import { levelName } from "./levels.ts";
import { SaveList } from "./SaveList.tsx";
import { outcomeText, tally } from "./statistics.ts";
import { useSavesInBursts } from "./useSavesInBursts.ts";

const WINS_FOR_A_CHART = 3;

export default function StatsPage() {
  const [query] = useSearchParams();
  const all = useSavesInBursts();
  useOpening(true);
  // A level may go by the name of a deck.
  const decksAreRead = useCollection(decks) !== null;
  const finished = finishedGames(all ?? []);
  const game =
    findGame(query.get("game") ?? "") ?? findGame(finished.at(-1)?.game ?? "") ?? games[0];
  return (
    <Page title={t`Statistics`} className="sheet">
      <ImportProgress />
      {all && decksAreRead && game && (
        <GameStatistics
          game={game}
          all={all.filter((save) => save.game === game.name)}
          finished={finished.filter((save) => save.game === game.name)}
        />
      )}
    </Page>
  );
}

type GameStatisticsProps = { game: GameEntry; all: Save[]; finished: Finished[] };

function GameStatistics({ game, all, finished: ofAnySource }: GameStatisticsProps) {
  const module = use(game.load());
  const [query, setQuery] = useSearchParams();
  const declared = declarationOf(game.name);
  const [own, imported] = [ofAnySource.filter(isOwn), ofAnySource.filter((save) => !isOwn(save))];
  const asked = query.get("source") ?? (own.length > 0 ? "here" : "imported");
  const source = asked === "imported" && imported.length > 0 ? "imported" : "here";
  const finished = source === "imported" ? imported : own;
  const levels = [...new Map(finished.map((save) => [save.level, save]))]
    .map(([key, save]) => [key, levelName(save, module)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b, i18n.locale));
  const [level = finished.at(-1)?.level] = levels.find(([key]) => key === query.get("level")) ?? [];
  const played = finished.filter((save) => save.level === level);
  const figures = tally(
    played.map(({ summary }) => summary),
    declared,
  );
  const seconds = figures.times.map((time) => time / 1000);

  return (
    <>
      <Choices
        label={t`Game`}
        choices={games.map(({ name, title }) => ({ value: name, label: say(title) }))}
        chosen={game.name}
        onChoose={(name) => setQuery({ game: name }, { replace: true })}
      />
      {imported.length > 0 && (
        <Choices
          label={t`Source`}
          choices={[
            { value: "here", label: t`Played here` },
            { value: "imported", label: t`Imported` },
          ]}
          chosen={source}
          onChoose={(source) => setQuery({ game: game.name, source }, { replace: true })}
        />
      )}
      {level === undefined ? (
        <p className="panel">
          <Trans>
            Nothing to count yet. <Link href={`/${game.name}`}>Finish a game</Link>, and its figures
            and its replay appear here.
          </Trans>
        </p>
      ) : (
        <>
          <section className="panel stack" aria-label={t`Figures`}>
            <Select
              label={t`Level`}
              options={Object.fromEntries(levels)}
              value={level}
              onChange={(level) => setQuery({ game: game.name, source, level }, { replace: true })}
            />
            <Figures {...figures} />
          </section>
          {seconds.length > 0 && seconds.length < WINS_FOR_A_CHART && (
            <p className="soft">{t`Charts of your times appear after ${plural(WINS_FOR_A_CHART, { one: "# win", other: "# wins" })}.`}</p>
          )}
          {seconds.length >= WINS_FOR_A_CHART && (
            <div className="side-by-side">
              <ProgressChart seconds={seconds} />
              <SpreadChart seconds={seconds} />
            </div>
          )}
          <History
            key={`${game.name} ${source} ${level}`}
            played={played.toReversed()}
            declared={declared}
          />
        </>
      )}
      <BackupImport />
      <div className="side-by-side">
        <section className="panel stack" aria-label={t`Unfinished games`}>
          <h2>{t`Unfinished games`}</h2>
          <SaveList
            module={module}
            unfinished={all.filter((save) => save.aside || (save.played && !save.summary))}
          />
        </section>
        {declared.files && (
          <ImportPanel invitation={say(declared.files.to_import)} imported={imported} />
        )}
      </div>
    </>
  );
}

function Figures({ games, times, bestTime, figures, losses, ...counts }: ReturnType<typeof tally>) {
  const rows = [
    [t({ message: "Games", context: "how many were played" }), numeral(games)],
    [t`Win rate`, games ? amount((100 * times.length) / games, "percent") : "–"],
    ...(counts.ties > 0 ? [[t`Ties`, numeral(counts.ties)]] : []),
    [t`Streak`, numeral(counts.streak)],
    [t`Longest streak`, numeral(counts.longest)],
    [t`Best time`, bestTime === null ? "–" : inSeconds(bestTime)],
    ...figures.map(({ figure, value }) => [
      say(figure.overall),
      figure.better ? figureText(value, figure.unit) : meanText(value),
    ]),
    ...losses.map(({ heading, count }) => [say(heading), numeral(count)]),
    [t`Assisted, not counted`, numeral(counts.assisted)],
  ];
  return (
    <dl className="figures stats-figures">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

const meanText = (value: number) =>
  numeral(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

function History({ played, declared }: { played: Finished[]; declared: Declaration }) {
  const [shown, more] = useShowMore(played, 10);
  return (
    <section className="panel stack" aria-label={t`History`}>
      <h2>{t`History`}</h2>
      <ul className="rows">
        {shown.map(({ id, touched, summary, imported }) => (
          <li key={id}>
            <p id={`game-${id}`}>
              <strong>{outcomeText(summary)}</strong>{" "}
              <span className="soft">
                {[
                  dateTime(touched),
                  ...detailsOf(summary, declared),
                  ...(summary.assisted ? [t`assisted`] : []),
                ].join(" · ")}
                {imported && (
                  <>
                    {" "}
                    · <bdi translate="no">{imported}</bdi>
                  </>
                )}
              </span>
            </p>
            <Link className="button" href={`/replay?save=${id}`} aria-describedby={`game-${id}`}>
              {t`Replay`}
            </Link>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
