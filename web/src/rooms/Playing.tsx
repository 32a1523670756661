import { Users } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "../lib/store.ts";
import { announce } from "../ui/announcer.tsx";
import { ToolButton } from "../ui/controls.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { focusBoard } from "../ui/focus.ts";
import { Invitation, People, RoomSettings } from "./Lobby.tsx";
import { Afterwards, Ranking, racerText } from "./Ranking.tsx";
import type { Here } from "./RoomPage.tsx";
import type { Seated } from "./useRoomGame.ts";

type PlayingProps = Here & { seated: Seated; title: string; status: ReactNode };

/** The whole seconds until a moment of `performance.now()`. */
function useCountdown(startsAt: number): number {
  const left = () => Math.max(0, Math.ceil((startsAt - performance.now()) / 1000));
  const [seconds, setSeconds] = useState(left);
  useEffect(() => {
    if (seconds === 0) return;
    announce(`${seconds}`);
    const timer = setTimeout(
      () => {
        setSeconds(seconds - 1);
        if (seconds === 1) announce("Go!");
      },
      startsAt - performance.now() - 1000 * (seconds - 1),
    );
    return () => clearTimeout(timer);
  }, [seconds, startsAt]);
  return seconds;
}

export function Playing({
  seated: { stage, table, startsAt },
  title,
  status,
  ...here
}: PlayingProps) {
  const { connection, room, seat } = here;
  const [open, setOpen] = useState(false);
  const countdown = useCountdown(startsAt);
  const cursors = useStore(connection.cursors);
  const racing = room.way === "race";
  const place = room.ranking.findIndex((racer) => racer.seat === seat);
  const own = room.ranking[place];
  const present = room.members.filter((member) => member.present);
  const watching = room.members.some((member) => member.seat === seat && member.watching);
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
    if (racing && room.over) setOpen(true);
  }, [racing, room.over]);

  return (
    <stage.Stage
      table={table}
      title={title}
      playable={!watching && !room.over && countdown === 0}
      helps={room.options.helps}
      players={racing ? undefined : players}
      above={
        <>
          {status}
          {countdown > 0 && (
            <div className="countdown" aria-hidden="true">
              {countdown}
            </div>
          )}
          {own && (
            <p className="room-line">
              Place {place + 1} of {room.ranking.length}: {racerText(own)}
            </p>
          )}
          {watching && <p className="room-line">You are watching.</p>}
          {racing && (
            <div className="rail-only">
              <Ranking {...here} />
            </div>
          )}
          {!racing && (room.over || room.way !== "together") && <Afterwards {...here} />}
        </>
      }
      tools={
        <>
          <ToolButton
            icon={Users}
            label={racing ? "Room and ranking" : "Room"}
            onClick={() => setOpen(true)}
          />
          {open && (
            <Dialog title={racing && room.over ? "Results" : "Room"} onClose={() => setOpen(false)}>
              {racing && <Ranking {...here} />}
              <Afterwards {...here} />
              <RoomSettings {...here} />
              <People {...here} />
              <Invitation {...here} />
            </Dialog>
          )}
        </>
      }
    />
  );
}
