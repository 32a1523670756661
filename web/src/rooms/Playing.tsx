import { t } from "@lingui/core/macro";
import { Users } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "../lib/store.ts";
import { GameScreen } from "../play/GameScreen.tsx";
import { announce } from "../ui/announcer.tsx";
import { ToolButton } from "../ui/controls.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { focusBoard } from "../ui/focus.ts";
import type { RoomContext } from "./context.ts";
import { Invitation, People, RoomSettings } from "./Lobby.tsx";
import { Afterwards, Ranking, racerText } from "./Ranking.tsx";
import type { RoomGame } from "./useRoomGame.ts";

type PlayingProps = RoomContext & { game: RoomGame; title: string; status: ReactNode };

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
        if (seconds === 1) announce(t`Go!`);
      },
      startsAt - performance.now() - 1000 * (seconds - 1),
    );
    return () => clearTimeout(timer);
  }, [seconds, startsAt]);
  return seconds;
}

export function Playing({
  game: { module, client, startsAt },
  title,
  status,
  ...context
}: PlayingProps) {
  const { connection, room, seat } = context;
  const [open, setOpen] = useState(false);
  const countdown = useCountdown(startsAt);
  const cursors = useStore(connection.cursors);
  const racing = room.way === "race";
  const place = room.ranking.findIndex((racer) => racer.seat === seat) + 1;
  const racers = room.ranking.length;
  const own = room.ranking[place - 1];
  const standing = own && racerText(room.game, own);
  const present = room.members.filter((member) => member.present);
  const watching = room.members.some((member) => member.seat === seat && member.watching);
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
    if (racing && room.over) setOpen(true);
  }, [racing, room.over]);

  return (
    <GameScreen
      module={module}
      client={client}
      title={title}
      playable={!watching && !room.over && countdown === 0}
      helps={helps}
      players={racing ? undefined : players}
      above={
        <>
          {status}
          {countdown > 0 && (
            <div className="countdown" aria-hidden="true">
              {countdown}
            </div>
          )}
          {standing && <p className="room-line">{t`Place ${place} of ${racers}: ${standing}`}</p>}
          {watching && <p className="room-line">{t`You are watching.`}</p>}
          {racing && (
            <div className="rail-only">
              <Ranking {...context} />
            </div>
          )}
          {!racing && (room.over || room.way !== "together") && <Afterwards {...context} />}
        </>
      }
      tools={
        <>
          <ToolButton
            icon={Users}
            label={racing ? t`Room and ranking` : t`Room`}
            short={t`Room`}
            onClick={() => setOpen(true)}
          />
          {open && (
            <Dialog
              title={racing && room.over ? t`Results` : t`Room`}
              onClose={() => setOpen(false)}
            >
              {racing && <Ranking {...context} />}
              <Afterwards {...context} />
              {module.MoreTools && (room.over || (helps && !racing && !watching)) && (
                <module.MoreTools client={client} live={!room.over} />
              )}
              <RoomSettings {...context} />
              <People {...context} />
              <Invitation {...context} />
            </Dialog>
          )}
        </>
      }
    />
  );
}
