import { t } from "@lingui/core/macro";
import { Users } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "../../lib/store.ts";
import { GameScreen } from "../../play/GameScreen.tsx";
import { focusBoard } from "../../ui/access/focus.ts";
import { ToolButton } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { isWatching, type RoomContext } from "../context.ts";
import { Invitation } from "../entrance/Invitation.tsx";
import { NextRound, PupilSettings, PupilStanding, roundsDone } from "../kinds/Pupil.tsx";
import { RoomSettings } from "../lobby/RoomSettings.tsx";
import { RoundActions } from "../lobby/RoundActions.tsx";
import { History } from "../results/History.tsx";
import { MissedMost, ResultsTable } from "../results/ResultsTable.tsx";
import { racerLines, racerText } from "../results/results.ts";
import { Countdown, useCountdown } from "./Countdown.tsx";
import type { RoomGame } from "./useRoomGame.ts";

type PlayingProps = RoomContext & { game: RoomGame; title: string; status: ReactNode };

/** How this player stands, in one line. */
function standingText({ room, seat }: RoomContext, round: number): string | undefined {
  const own = room.ranking.find((racer) => racer.seat === seat);
  if (room.use === "homework") return t`Round ${round} of ${{ parts: room.lesson?.parts ?? 1 }}`;
  if (room.stopped_at !== null && !own?.over) return t`The host ended the game.`;
  if (!own) return room.lesson ? t`Round ${round}` : undefined;
  const [place, racers, standing] = [own.rank, room.ranking.length, racerText(room.game, own)];
  return room.lesson ? t`Place ${place}: ${standing}` : t`Place ${place} of ${racers}: ${standing}`;
}

export function Playing({ game: { client, startsAt }, title, status, ...context }: PlayingProps) {
  const { connection, room, seat } = context;
  const { module, round } = client;
  const [open, setOpen] = useState(false);
  const countdown = useCountdown(startsAt);
  const cursors = useStore(connection.cursors);
  const racing = room.way === "race";
  const isPupil = room.lesson !== null;
  const over = room.use === "homework" ? roundsDone(context) >= round : room.over;
  const standing = standingText(context, round);
  const lines = racerLines(room.game, room.ranking);
  const present = room.members.filter((member) => member.present);
  const watching = isWatching(context);
  const helps = room.options.helps === true;
  const players = {
    seat,
    names: Object.fromEntries(room.members.map((member) => [member.seat, member.name])),
    cursors: Object.fromEntries(
      Object.entries(cursors).filter(
        ([at]) => +at !== seat && present.some((one) => one.seat === +at),
      ),
    ),
    point: (cell: [number, number]) => connection.point(cell),
  };

  useEffect(() => {
    if (countdown === 0) focusBoard();
  }, [countdown]);

  useEffect(() => {
    if (racing && over) setOpen(true);
  }, [racing, over]);

  return (
    <GameScreen
      module={module}
      client={client}
      title={title}
      playable={!watching && !over && countdown === 0}
      helps={helps}
      players={racing ? undefined : players}
      above={
        <>
          {status}
          <Countdown seconds={countdown} />
          {isPupil && (
            <h2 className="room-line" dir="auto">
              {room.title}
            </h2>
          )}
          {standing && <p className="room-line">{standing}</p>}
          {over && !open && room.use === "homework" && <NextRound {...context} />}
          {watching && <p className="room-line">{t`You are watching.`}</p>}
          {racing && !isPupil && (
            <div className="rail-only">
              <ResultsTable context={context} lines={lines} label={t`Ranking`} />
            </div>
          )}
          {!racing && (room.over || room.way !== "together") && <RoundActions {...context} />}
        </>
      }
      tools={
        <>
          <ToolButton
            icon={Users}
            label={racing && !isPupil ? t`Room and ranking` : t`Room`}
            short={t`Room`}
            onClick={() => setOpen(true)}
          />
          {open && (
            <Dialog title={racing && over ? t`Results` : t`Room`} onClose={() => setOpen(false)}>
              {isPupil ? (
                <>
                  <PupilStanding {...context} />
                  {over && room.use === "homework" && <NextRound {...context} />}
                  <PupilSettings {...context} />
                </>
              ) : (
                <>
                  {racing && (
                    <ResultsTable context={context} lines={lines} replays={over && round} />
                  )}
                  {seat === room.host && <MissedMost context={context} hardest={room.hardest} />}
                  <RoundActions {...context} />
                  <History {...context} />
                  {module.MoreTools && (room.over || (helps && !racing && !watching)) && (
                    <module.MoreTools client={client} live={!room.over} />
                  )}
                  <RoomSettings {...context} />
                  <Invitation {...context} withCode />
                </>
              )}
            </Dialog>
          )}
        </>
      }
    />
  );
}
