import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import type { Report } from "../../engine/generated/rooms.ts";
import { Button, Select } from "../../ui/controls/controls.tsx";
import { withLocalName } from "../connection/connection.ts";
import type { RoomContext } from "../context.ts";
import { MissedMost, openReplay, ResultsTable } from "./ResultsTable.tsx";
import { racerLines, totalLines } from "./results.ts";

/** Every result so far. It is fetched again whenever there are more. */
export function useReport({ connection, room }: RoomContext): Report | undefined {
  const [report, setReport] = useState<Report>();
  const results = room.totals.reduce((sum, { rounds }) => sum + rounds, room.round);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these say that the report has grown
  useEffect(() => {
    void connection.fetch<Report>("report").then(setReport);
  }, [connection, results, room.over]);
  return report;
}

/** The totals and any earlier round, with its replays. */
export function History(context: RoomContext) {
  const [open, setOpen] = useState(false);
  if (context.room.round < (context.room.use === "class" && context.room.over ? 1 : 2)) return null;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t`All rounds`}</summary>
      {open && <Rounds {...context} />}
    </details>
  );
}

function Rounds(context: RoomContext) {
  const { room } = context;
  const rounds = useReport(context)?.rounds ?? [];
  const racing = room.way === "race";
  const [chosen, setChosen] = useState(racing ? "0" : "1");
  const shown = rounds.find(({ round }) => `${round}` === chosen);
  const names = rounds.map(({ round, title }) => [
    round,
    title ? t`Round ${round}: ${title}` : t`Round ${round}`,
  ]);
  return (
    <div className="stack">
      <Select
        label={t`Show`}
        options={{ ...(racing && { 0: t`Totals` }), ...Object.fromEntries(names) }}
        value={chosen}
        onChange={setChosen}
      />
      {racing ? (
        <ResultsTable
          context={context}
          label={shown ? t`Round ${{ round: shown.round }}` : t`Totals`}
          lines={
            shown
              ? racerLines(room.game, shown.ranking.map(withLocalName))
              : totalLines(room.game, room.totals)
          }
          replays={shown?.round}
        />
      ) : (
        <Button onClick={() => openReplay(context, Number(chosen))}>{t`Replay that round`}</Button>
      )}
      {shown && <MissedMost context={context} hardest={shown.hardest} />}
    </div>
  );
}
