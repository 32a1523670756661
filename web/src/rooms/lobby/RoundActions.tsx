import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { FriendView, Selection } from "../../engine/generated/rooms.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import type { RoomContext, RoomWith } from "../context.ts";
import { DownloadSheet } from "../results/DownloadSheet.tsx";
import { openReplay } from "../results/ResultsTable.tsx";
import { costFigure } from "../results/results.ts";
import { sheetWords } from "../results/sheetWords.ts";

type StepProps = { primary?: boolean; onClick(): unknown; children: ReactNode };

/** A button that moves the room on. Another takes its place, which a double click must not press. */
export function Step(props: StepProps) {
  return <Button {...props} onClickCapture={dropSecondClick} />;
}

export const startNext = ({ connection, room }: RoomWith<"over">, rows?: Selection) =>
  connection.command({ kind: "start", round: room.round + 1, rows });

export function DownloadResults({ connection, room }: RoomContext) {
  return (
    <DownloadSheet
      name={`${room.title || "race"}-results`}
      words={() => sheetWords(costFigure(room.game))}
      ask={(choice) => connection.request("results", choice, 0)}
    />
  );
}

/** What the host can do about the game under way, and what everyone can once it is over. */
export function RoundActions(context: RoomContext<FriendView>) {
  const { connection, room, seat } = context;
  const { round, over, way, turn } = room;
  const hosting = seat === room.host;
  return (
    <div className="cluster">
      {hosting && (over || way === "alone") && (
        <Step primary={way !== "alone"} onClick={() => startNext(context)}>
          {way === "alone" ? t`New game` : t`Rematch`}
        </Step>
      )}
      {hosting && !over && way === "turns" && (
        <Step onClick={() => turn !== null && connection.fetch("skip", turn, round)}>
          {t`Skip this turn`}
        </Step>
      )}
      {hosting && !over && way !== "alone" && (
        <Step onClick={() => connection.command({ kind: "end", round })}>
          {way === "race" ? t`End the race` : t`End the game`}
        </Step>
      )}
      {over && way !== "race" && (
        <Step onClick={() => openReplay(context, round)}>{t`Replay`}</Step>
      )}
      {hosting && over && way === "race" && <DownloadResults {...context} />}
    </div>
  );
}
