import { t } from "@lingui/core/macro";
import "./rooms.css";
import "./classroom.css";
import { useEffect, useState } from "react";
import { HAS_ROOMS } from "../lib/address.ts";
import { useSignal, useStore } from "../lib/store.ts";
import { pupil } from "../lib/whose.ts";
import { deleteMadeRoom } from "../storage/merge/deleting.ts";
import * as seats from "../storage/seats.ts";
import { useNotice } from "../ui/controls/notice.tsx";
import { InClass } from "../ui/page/InClass.tsx";
import { DeadEnd } from "../ui/page/Page.tsx";
import { Connection } from "./connection/connection.ts";
import { MAKER_SEAT, type RoomContext } from "./context.ts";
import { Goodbye } from "./entrance/Goodbye.tsx";
import { NameForm } from "./entrance/NameForm.tsx";
import { ToClass } from "./entrance/ToClass.tsx";
import { WorkPage } from "./homework/WorkPage.tsx";
import { FriendsPage } from "./kinds/FriendsPage.tsx";
import { LessonHostPage } from "./kinds/LessonHostPage.tsx";
import { LessonPupilPage } from "./kinds/LessonPupilPage.tsx";
import { ToTeachersClass } from "./kinds/ToTeachersClass.tsx";
import { useRoomNews } from "./lobby/useRoomNews.ts";
import { useRoomGame } from "./playing/useRoomGame.ts";
import { useKeyChanges } from "./useKeyChanges.ts";

type RoomProps = { code: string } & Pick<RoomContext, "onReplay">;

export default function RoomPage({ code, onReplay }: RoomProps) {
  const [seated, setSeated] = useState(() => seats.hasSeat(code));
  const [hostToken, setHostToken] = useState<string>();
  useKeyChanges(() => seats.hasSeat(code) && setSeated(true));
  function join(name: string): void {
    seats.takeSeatAs(code, name);
    setSeated(true);
  }
  function handOver(): void {
    seats.handSeatOver(code);
    setSeated(false);
  }
  if (!HAS_ROOMS)
    return <Goodbye code="" message={t`Rooms need a server, and this is a static site.`} />;
  if (!seated) return <NameForm code={code} onJoin={join} />;
  return (
    <Room
      key={hostToken}
      code={code}
      onReplay={onReplay}
      onHandOver={handOver}
      onHostToken={setHostToken}
    />
  );
}

type SeatedProps = RoomProps &
  Pick<RoomContext, "onHandOver"> & { onHostToken(token: string): void };

function Room({ code, onReplay, onHandOver, onHostToken }: SeatedProps) {
  const [connection] = useState(() => new Connection(code));
  const { module, game } = useRoomGame(connection);
  const room = useStore(connection.room);
  const seat = useStore(connection.seat);
  const online = useStore(connection.online);
  const isUnreachable = useStore(connection.isUnreachable);
  const waiting = useStore(connection.isFetchingPictures) ? t`Loading the pictures…` : "";
  const goodbye = useStore(connection.goodbye);
  const [trouble, showTrouble] = useNotice();
  useSignal(connection.troubles, showTrouble);
  useSignal(connection.game, () => showTrouble());
  useRoomNews(connection);
  useKeyChanges(() => {
    const token = seats.hostToken(code);
    if (token && token !== connection.token) onHostToken(token);
  });
  const round = room && "round" in room && room.round;
  useEffect(() => {
    if (round) scrollTo(0, 0);
  }, [round]);
  useEffect(() => connection.open(), [connection]);
  useEffect(() => {
    if (goodbye?.code === "deleted") void deleteMadeRoom(code);
    // Keeps My rooms current: a new deck changes the title, and it may not be listed yet.
    else if (room && seat === MAKER_SEAT && !goodbye)
      seats.keepMadeRoom(code, connection.token, room);
    else if (goodbye?.code === "no-name") onHandOver();
  }, [code, connection, room, seat, goodbye, onHandOver]);

  // Only homework that became a class of the same code has seats that its class may not know.
  if (!pupil && ["unknown-token", "new-code"].includes(goodbye?.code ?? ""))
    return <ToClass classCode={code} room={code} />;
  if (goodbye)
    return (
      <InClass when={room?.role === "lesson-pupil"}>
        <Goodbye {...goodbye} onHandOver={seat === MAKER_SEAT ? undefined : onHandOver} />
      </InClass>
    );
  if (module === null) {
    const message = t`The game could not be loaded. Reload to try again; your seat is kept.`;
    return <Goodbye code="internal-error" message={message} />;
  }
  if (!room || seat === null)
    return (
      <InClass>
        <DeadEnd
          title={t`Room`}
          message={
            isUnreachable
              ? t`The server cannot be reached. Rooms need a connection.`
              : t`Connecting…`
          }
        >
          {trouble}
        </DeadEnd>
      </InClass>
    );

  const status = (
    <>
      <p className="connection" role="status" aria-label={t`Connection`}>
        {online ? waiting : t`Reconnecting… Your moves are kept.`}
      </p>
      {trouble}
    </>
  );
  const page = { connection, seat, module, game, onReplay, onHandOver, status };
  // Nothing else asks which kind of room this is.
  switch (room.role) {
    case "friend":
      return <FriendsPage {...page} room={room} />;
    case "lesson-host":
      return (
        <InClass>
          <LessonHostPage {...page} room={room} />
        </InClass>
      );
    case "lesson-pupil":
      return (
        <InClass>
          <LessonPupilPage {...page} room={room} />
        </InClass>
      );
    case "work-teacher":
      return <ToTeachersClass {...page} room={room} />;
    case "work-pupil":
      if (!pupil) return <ToClass classCode={room.work.class_code} room={code} />;
      return <WorkPage {...page} room={room} />;
    default:
      return null;
  }
}
