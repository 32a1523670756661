import { t } from "@lingui/core/macro";
import "./rooms.css";
import "./kinds/classroom.css";
import { useEffect, useState } from "react";
import { HAS_ROOMS } from "../lib/address.ts";
import { useSignal, useStore } from "../lib/store.ts";
import { findGame } from "../play/registry.ts";
import {
  forgetMadeRoom,
  handSeatOver,
  hasSeat,
  keepMadeRoom,
  takeSeatAs,
} from "../storage/seats.ts";
import { useNotice } from "../ui/controls/notice.tsx";
import { say } from "../ui/language/language.ts";
import { DeadEnd } from "../ui/page/Page.tsx";
import { Connection } from "./connection/connection.ts";
import { useRoomNews } from "./connection/useRoomNews.ts";
import { isWatching, MAKER_SEAT, type RoomContext } from "./context.ts";
import { Goodbye } from "./entrance/Goodbye.tsx";
import { NameForm } from "./entrance/NameForm.tsx";
import { ClassPage } from "./kinds/ClassPage.tsx";
import { FriendsPage } from "./kinds/FriendsPage.tsx";
import { HomeworkPage } from "./kinds/HomeworkPage.tsx";
import { PupilPage } from "./kinds/Pupil.tsx";
import { Playing } from "./playing/Playing.tsx";
import { useGameModule } from "./playing/useGameModule.ts";
import { useOwnGames } from "./playing/useOwnGames.ts";
import { useRoomGame } from "./playing/useRoomGame.ts";

type RoomProps = { code: string } & Pick<RoomContext, "onReplay">;

export default function RoomPage(props: RoomProps) {
  if (HAS_ROOMS) return <NameFirst key={props.code} {...props} />;
  return <Goodbye code="" message={t`Rooms need a server, and this is a static site.`} />;
}

function NameFirst({ code, onReplay }: RoomProps) {
  const [seated, setSeated] = useState(() => hasSeat(code));
  function join(name: string): void {
    takeSeatAs(code, name);
    setSeated(true);
  }
  function handOver(): void {
    handSeatOver(code);
    setSeated(false);
  }
  if (!seated) return <NameForm code={code} onJoin={join} />;
  return <Room code={code} onReplay={onReplay} onHandOver={handOver} />;
}

function Room({ code, onReplay, onHandOver }: RoomProps & Pick<RoomContext, "onHandOver">) {
  const [connection] = useState(() => new Connection(code));
  const { module, failed } = useGameModule(connection);
  const game = useRoomGame(connection);
  const room = useStore(connection.room);
  const seat = useStore(connection.seat);
  const online = useStore(connection.online);
  const goodbye = useStore(connection.goodbye);
  const [trouble, showTrouble] = useNotice();
  useSignal(connection.troubles, showTrouble);
  useSignal(connection.game, () => showTrouble());
  useRoomNews(connection);
  useOwnGames(connection, room, seat, module);
  const round = room?.round;
  useEffect(() => {
    if (round) scrollTo(0, 0);
  }, [round]);
  useEffect(() => connection.open(), [connection]);
  useEffect(() => {
    if (goodbye?.code === "deleted") forgetMadeRoom(code);
    // Keeps My rooms current: a new deck changes the title, and an old room may not be listed yet.
    else if (room && seat === MAKER_SEAT && !goodbye)
      keepMadeRoom(code, {
        token: connection.token,
        game: room.game,
        use: room.use,
        title: room.title,
      });
    else if (goodbye?.code === "no-name") onHandOver();
  }, [code, connection, room, seat, goodbye, onHandOver]);

  if (goodbye) return <Goodbye {...goodbye} />;
  if (failed) {
    const message = t`The game could not be loaded. Reload to try again; your seat is kept.`;
    return <Goodbye code="internal-error" message={message} />;
  }
  if (!room || seat === null)
    return (
      <DeadEnd title={t`Room`} message={t`Connecting…`}>
        {trouble}
      </DeadEnd>
    );

  const entry = findGame(room.game);
  const title = entry ? say(entry.title) : t`Room`;
  const status = (
    <>
      <p className="connection" role="status" aria-label={t`Connection`}>
        {online ? "" : t`Reconnecting… Your moves are kept.`}
      </p>
      {trouble}
    </>
  );
  const page = { connection, room, seat, module, onReplay, onHandOver, status };
  const { lesson } = room;
  if (lesson && seat === room.host)
    return room.use === "class" ? (
      <ClassPage {...page} lesson={lesson} />
    ) : (
      <HomeworkPage {...page} lesson={lesson} />
    );

  // A finished board stays on screen until the next round, which in homework the pupil starts.
  const isInRound = !lesson?.closed && (!room.over || game?.client.round === room.round);
  if (game && (room.way !== "race" || (isInRound && !isWatching(page))))
    return <Playing key={game.client.round} {...page} game={game} title={title} />;
  return lesson ? <PupilPage {...page} /> : <FriendsPage {...page} title={title} />;
}
