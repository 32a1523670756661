import "./stats.css";
import { Link, useSearchParams } from "wouter";
import { GAMES } from "../app/registry.ts";
import type { Summary } from "../engine/generated/core.ts";
import { type Save, saves } from "../storage/saves.ts";
import { useCollection } from "../storage/useCollection.ts";
import { Choices, Select } from "../ui/controls.tsx";
import { Page } from "../ui/Page.tsx";
import { useShowMore } from "../ui/paging.tsx";
import { dateTime } from "../ui/words.ts";
import { BackupPanel } from "./BackupPanel.tsx";
import { ProgressChart, SpreadChart } from "./Charts.tsx";
import { SaveList } from "./SaveList.tsx";
import { inSeconds, outcomeText, tally } from "./statistics.ts";

const PLAYABLE = GAMES.filter((game) => game.stage).map(({ name, route }) => ({
  value: route.slice(1),
  label: name,
}));
const VERDICTS: Record<string, string> = {
  forced: "a forced guess",
  worse: "a worse guess",
  mistake: "a mistake",
};

const figureText = (name: string, value: number) =>
  name === "Efficiency" ? `${value}%` : `${value}`;

export default function StatsPage() {
  const [query, setQuery] = useSearchParams();
  const all = useCollection(saves)?.toSorted((a, b) => a.touched - b.touched);
  const finished = all?.filter(({ summary }) => summary) ?? [];
  const named = PLAYABLE.find(({ value }) => value === query.get("game"))?.value;
  const game = named ?? finished.at(-1)?.game ?? "mines";
  const ofGame = finished.filter((save) => save.game === game);
  const levels = [...new Set(ofGame.map(({ level }) => level))].sort();
  const level = levels.find((name) => name === query.get("level")) ?? ofGame.at(-1)?.level;
  const games = ofGame.filter((save) => save.level === level);

  if (!all)
    return (
      <Page title="Statistics" className="sheet">
        {null}
      </Page>
    );
  return (
    <Page title="Statistics" className="sheet">
      <Choices
        label="Game"
        choices={PLAYABLE}
        chosen={game}
        onChoose={(game) => setQuery({ game }, { replace: true })}
      />
      {level === undefined ? (
        <p className="panel">
          Nothing to count yet. <Link href={`/${game}`}>Finish a game</Link>, and its figures and
          its replay appear here.
        </p>
      ) : (
        <>
          <section className="panel stack" aria-label="Figures">
            <Select
              label="Level"
              options={Object.fromEntries(levels.map((name) => [name, name]))}
              value={level}
              onChange={(level) => setQuery({ game, level }, { replace: true })}
            />
            <Figures summaries={games.flatMap(({ summary }) => summary ?? [])} />
          </section>
          <Times games={games} />
          <History key={`${game} ${level}`} games={games.toReversed()} />
        </>
      )}
      <div className="side-by-side">
        <section className="panel stack" aria-label="Unfinished games">
          <h2>Unfinished games</h2>
          <SaveList
            unfinished={all.filter(
              (save) => save.game === game && (save.aside || (save.played && !save.summary)),
            )}
          />
        </section>
        <BackupPanel />
      </div>
    </Page>
  );
}

function Figures({ summaries }: { summaries: Summary[] }) {
  const { games, times, bestTime, meanBbbv, forced, mistakes, ...rest } = tally(summaries);
  const figures = [
    ["Games", games],
    ["Win rate", games ? `${Math.round((100 * times.length) / games)}%` : "–"],
    ["Streak", rest.streak],
    ["Longest streak", rest.longest],
    ["Best time", bestTime === null ? "–" : inSeconds(bestTime)],
    ...rest.bests.map(([name, value]) => [
      `Best ${name.replace(/^[A-Z]/, (first) => first.toLowerCase())}`,
      figureText(name, value),
    ]),
    ...(meanBbbv === null ? [] : [["Mean 3BV", meanBbbv.toFixed(1)]]),
    ...(forced + mistakes
      ? [
          ["Lost to forced guesses", forced],
          ["Lost to mistakes", mistakes],
        ]
      : []),
    ["Assisted, not counted", rest.assisted],
  ];
  return (
    <dl className="figures stats-figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Times({ games }: { games: Save[] }) {
  const seconds = tally(games.flatMap(({ summary }) => summary ?? [])).times.map(
    (time) => time / 1000,
  );
  if (seconds.length === 0) return null;
  return (
    <div className="side-by-side">
      <ProgressChart seconds={seconds} />
      <SpreadChart seconds={seconds} />
    </div>
  );
}

function History({ games }: { games: Save[] }) {
  const [shown, more] = useShowMore(games, 10);
  const details = ({ figures, verdict, assisted }: Summary) => [
    ...Object.entries(figures).map(([name, value]) => `${name} ${figureText(name, value)}`),
    ...(verdict ? [VERDICTS[verdict]] : []),
    ...(assisted ? ["assisted"] : []),
  ];
  return (
    <section className="panel stack" aria-label="History">
      <h2>History</h2>
      <ul className="rows">
        {shown.map(
          ({ id, touched, summary }) =>
            summary && (
              <li key={id}>
                <p id={`game-${id}`}>
                  <strong>{outcomeText(summary)}</strong>{" "}
                  <span className="soft">
                    {[dateTime(touched), ...details(summary)].join(" · ")}
                  </span>
                </p>
                <Link
                  className="button"
                  href={`/replay?save=${id}`}
                  aria-describedby={`game-${id}`}
                >
                  Replay
                </Link>
              </li>
            ),
        )}
      </ul>
      {more}
    </section>
  );
}
