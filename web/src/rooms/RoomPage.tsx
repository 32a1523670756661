import "./rooms.css";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { gameNamed } from "../app/registry.ts";
import type { RoomView } from "../engine/generated/rooms.ts";
import { update } from "../engine/offline.ts";
import { HAS_ROOMS } from "../lib/address.ts";
import { useSignal, useStore } from "../lib/store.ts";
import { Button } from "../ui/controls.tsx";
import { useNotice } from "../ui/notice.tsx";
import { DeadEnd, Page } from "../ui/Page.tsx";
import { Connection } from "./connection.ts";
import { Invitation, People, RoomSettings } from "./Lobby.tsx";
import { Playing } from "./Playing.tsx";
import { Afterwards, Ranking } from "./Ranking.tsx";
import { useRoomGame } from "./useRoomGame.ts";
import { useRoomNews } from "./useRoomNews.ts";
import { WAY_NAMES } from "./words.ts";

/** What every part of a room's page is given. */
export type Here = { connection: Connection; room: RoomView; seat: number };

const HOME = (
  <Link className="button" href="/">
    See the games
  </Link>
);

export default function RoomPage({ code }: { code: string }) {
  if (HAS_ROOMS) return <Room key={code} code={code} />;
  return (
    <DeadEnd title="Room" message="Rooms need a server, and this is a static site.">
      {HOME}
    </DeadEnd>
  );
}

function Room({ code }: { code: string }) {
  const [connection] = useState(() => new Connection(code));
  const seated = useRoomGame(connection);
  const room = useStore(connection.room);
  const seat = useStore(connection.seat);
  const online = useStore(connection.online);
  const goodbye = useStore(connection.goodbye);
  const [trouble, showTrouble] = useNotice();
  useSignal(connection.troubles, showTrouble);
  useSignal(connection.game, () => showTrouble());
  useRoomNews(connection);
  const round = room?.round;
  useEffect(() => {
    if (round) scrollTo(0, 0);
  }, [round]);
  useEffect(() => connection.open(), [connection]);

  if (goodbye) {
    return (
      <DeadEnd title="Room" message={goodbye.message}>
        {goodbye.code === "outdated" ? (
          <Button primary onClick={update}>
            Update
          </Button>
        ) : (
          HOME
        )}
      </DeadEnd>
    );
  }
  if (!room || seat === null)
    return (
      <DeadEnd title="Room" message="Connecting…">
        {trouble}
      </DeadEnd>
    );

  const here = { connection, room, seat };
  const title = gameNamed(room.game)?.name ?? "Room";
  const status = (
    <>
      <p className="connection" role="status" aria-label="Connection">
        {online ? "" : "Reconnecting… Your moves will be sent when the server is back."}
      </p>
      {trouble}
    </>
  );
  const watching = room.members.find((member) => member.seat === seat)?.watching;
  const projecting =
    room.way === "race" && room.round > 0 && (watching || seated?.round !== room.round);

  if (seated && !projecting)
    return <Playing key={seated.round} {...here} seated={seated} title={title} status={status} />;
  return (
    <Page title={title} className="sheet">
      {status}
      {projecting ? (
        <section className="panel stack projector" aria-label="Race">
          <h2>{room.over ? "Results" : "The race is on"}</h2>
          <Ranking {...here} />
          <Afterwards {...here} />
        </section>
      ) : (
        <h2>{WAY_NAMES[room.way]}: waiting to start</h2>
      )}
      <div className="side-by-side">
        <div className="panel stack">
          <Invitation {...here} />
        </div>
        <div className="panel stack">
          <RoomSettings {...here} />
          <People {...here} />
        </div>
      </div>
    </Page>
  );
}
