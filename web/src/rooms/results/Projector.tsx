import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { Choices, Switch } from "../../ui/controls/controls.tsx";
import type { RoomWith } from "../context.ts";
import { Countdown, useCountdown } from "../playing/Countdown.tsx";
import { keyOf, MissedWords, ResultsTable } from "./ResultsTable.tsx";
import { racerLines, rankLeadersOnly, totalLines } from "./results.ts";

const HARDEST_SHOWN = 3;

type ProjectorProps = RoomWith<"members" | "ranking"> & { children: ReactNode };

/** A round of a race, for a screen that everyone looks at. The children are the host's buttons. */
export function Projector({ children, ...context }: ProjectorProps) {
  const { connection, room } = context;
  const [startsAt] = useState(room.starts_at + connection.clockOffset);
  const seconds = useCountdown(startsAt);
  const [showsAll, setShowsAll] = useState(false);
  const [showsTotals, setShowsTotals] = useState(false);
  const { round, ranking, over } = room;
  const lines = showsTotals ? totalLines(room.games, room.totals) : racerLines(room.game, ranking);
  const [finished, racers] = [ranking.filter((racer) => racer.over).length, ranking.length];
  const done = ranking.reduce((sum, racer) => sum + (racer.over ? 1 : racer.done), 0);

  return (
    <section className="panel stack projector" aria-label={t`Race`}>
      <Countdown seconds={seconds} />
      <div className="heading-row">
        <h2>{over ? t`Results of round ${round}` : t`Round ${round}`}</h2>
        <p className="finished-count">
          {over && racers === 0
            ? t`Nobody played this round.`
            : t`${finished} of ${racers} finished`}
        </p>
        <div className="cluster">
          {(round > 1 || showsTotals) && (
            <Choices
              label={t`Show`}
              choices={[
                { value: false, label: t`This round` },
                { value: true, label: t`Totals` },
              ]}
              chosen={showsTotals}
              onChoose={setShowsTotals}
            />
          )}
          <Switch label={t`Everyone’s figures`} on={showsAll} onChange={setShowsAll} />
        </div>
      </div>
      <progress aria-label={t`Progress of all`} value={done} max={racers || 1} />
      <ResultsTable
        context={context}
        lines={showsAll ? lines : rankLeadersOnly(lines)}
        replays={over && round}
      />
      {room.hardest.length > 0 && (
        <section className="cluster hardest-few" aria-label={t`Missed most`}>
          <h3>{t`Missed most`}</h3>
          {room.hardest.slice(0, HARDEST_SHOWN).map((missed) => (
            <MissedWords key={keyOf(missed)} context={context} missed={missed} />
          ))}
        </section>
      )}
      {children}
    </section>
  );
}
