import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import type { Report } from "../../engine/generated/rooms.ts";
import { Button, Select } from "../../ui/controls/controls.tsx";
import type { RoomWith } from "../context.ts";
import { MissedMost, openReplay, ResultsTable } from "./ResultsTable.tsx";
import { racerLines, totalLines } from "./results.ts";

/** Every result so far. It is fetched again whenever the totals or the `stage` change. */
function useReport({ connection, room }: RoomWith<"totals">, stage?: string): Report | undefined {
  const [report, setReport] = useState<Report>();
  const results = room.totals.reduce((sum, { rounds }) => sum + rounds, 0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these say that the report has grown
  useEffect(() => {
    void connection.fetch<Report>("report").then(setReport);
  }, [connection, results, stage]);
  return report;
}

/** The totals and any earlier round, with its replays. */
export function History(context: RoomWith<"ranking">) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t`All rounds`}</summary>
      {open && <Rounds {...context} />}
    </details>
  );
}

function Rounds(context: RoomWith<"ranking">) {
  const { room } = context;
  const stage = `${room.round} ${room.over}`;
  const { rounds = [], totals = room.totals } = useReport(context, stage) ?? {};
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
          lines={shown ? racerLines(shown.game, shown.ranking) : totalLines(room.games, totals)}
          replays={shown?.round}
        />
      ) : (
        <Button onClick={() => openReplay(context, Number(chosen))}>{t`Replay that round`}</Button>
      )}
      {shown && <MissedMost context={context} hardest={shown.hardest} />}
    </div>
  );
}
