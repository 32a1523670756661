import "./stats.css";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { use, useEffect } from "react";
import { Link, useSearchParams } from "wouter";
import { type Finished, finishedGames } from "../../play/bests.ts";
import { declarationOf } from "../../play/declarations.ts";
import type { GameEntry } from "../../play/module.ts";
import { findGame, games } from "../../play/registry.ts";
import { BackupImport } from "../../storage/backup/BackupImport.tsx";
import { decks } from "../../storage/decks/decks.ts";
import { isListedAsUnfinished, isOwn, type Save } from "../../storage/games/save.ts";
import { saves } from "../../storage/games/saves.ts";
import { countOldFlags } from "../../storage/upgrades/flags.ts";
import { useCollection, useRead } from "../../storage/useCollection.ts";
import { Choices, Select } from "../../ui/controls/controls.tsx";
import { i18n } from "../../ui/language/i18n.ts";
import { say } from "../../ui/language/language.ts";
import { Page } from "../../ui/page/Page.tsx";
import { ImportPanel, ImportProgress } from "../importing/ImportPanels.tsx";
import { useOpening } from "../replays/useOpening.ts";
import { ProgressChart, SpreadChart } from "./Charts.tsx";
import { Figures } from "./Figures.tsx";
import { History } from "./History.tsx";
import { levelName } from "./levels.ts";
import { SaveList } from "./SaveList.tsx";
import { tally } from "./statistics.ts";
import { useSavesInBursts } from "./useSavesInBursts.ts";

const WINS_FOR_A_CHART = 3;

export default function StatsPage() {
  const [query] = useSearchParams();
  useRead(saves, decks);
  const all = useSavesInBursts() ?? [];
  useOpening(true);
  // A level may go by the name of a deck.
  useCollection(decks);
  const finished = finishedGames(all);
  const game =
    findGame(query.get("game") ?? "") ?? findGame(finished.at(-1)?.game ?? "") ?? games[0];
  return (
    <Page title={t`Statistics`} className="sheet">
      <ImportProgress />
      {game && (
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
  const figures = tally(played, declared);
  useEffect(() => void countOldFlags(played, saves));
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
          <History key={`${game.name} ${source} ${level}`} played={played} declared={declared} />
        </>
      )}
      <section className="panel stack unfinished-games" aria-label={t`Unfinished games`}>
        <h2>{t`Unfinished games`}</h2>
        <SaveList module={module} unfinished={all.filter(isListedAsUnfinished)} />
      </section>
      <div className="stack">
        <BackupImport />
        {declared.files && (
          <ImportPanel invitation={say(declared.files.to_import)} imported={imported} />
        )}
      </div>
    </>
  );
}
