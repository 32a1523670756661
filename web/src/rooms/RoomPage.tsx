import { t } from "@lingui/core/macro";
import "./rooms.css";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { update } from "../engine/offline.ts";
import { HAS_ROOMS } from "../lib/address.ts";
import { useSignal, useStore } from "../lib/store.ts";
import { findGame } from "../play/registry.ts";
import { Button } from "../ui/controls.tsx";
import { say } from "../ui/language.ts";
import { useNotice } from "../ui/notice.tsx";
import { DeadEnd, Page } from "../ui/Page.tsx";
import { Connection } from "./connection.ts";
import type { RoomContext } from "./context.ts";
import { Invitation, People, RoomSettings } from "./Lobby.tsx";
import { Playing } from "./Playing.tsx";
import { Afterwards, Ranking } from "./Ranking.tsx";
import { useGameModule } from "./useGameModule.ts";
import { useRoomGame } from "./useRoomGame.ts";
import { useRoomNews } from "./useRoomNews.ts";
import { WAY_NAMES } from "./ways.ts";

type RoomProps = { code: string } & Pick<RoomContext, "onReplay">;

function HomeLink() {
  return (
    <Link className="button" href="/">
      {t`See the games`}
    </Link>
  );
}

export default function RoomPage({ code, onReplay }: RoomProps) {
  if (HAS_ROOMS) return <Room key={code} code={code} onReplay={onReplay} />;
  return (
    <DeadEnd title={t`Room`} message={t`Rooms need a server, and this is a static site.`}>
      <HomeLink />
    </DeadEnd>
  );
}

function Room({ code, onReplay }: RoomProps) {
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
  const round = room?.round;
  useEffect(() => {
    if (round) scrollTo(0, 0);
  }, [round]);
  useEffect(() => connection.open(), [connection]);

  if (goodbye) {
    return (
      <DeadEnd title={t`Room`} message={goodbye.message}>
        {goodbye.code === "outdated" && <Button primary onClick={update}>{t`Update`}</Button>}
        {goodbye.code === "internal-error" && <Button primary onClick={update}>{t`Reload`}</Button>}
        {goodbye.code !== "outdated" && <HomeLink />}
      </DeadEnd>
    );
  }
  if (failed) {
    return (
      <DeadEnd
        title={t`Room`}
        message={t`The game could not be loaded. Reload to try again; your seat is kept.`}
      >
        <Button primary onClick={update}>{t`Reload`}</Button>
      </DeadEnd>
    );
  }
  if (!room || seat === null)
    return (
      <DeadEnd title={t`Room`} message={t`Connecting…`}>
        {trouble}
      </DeadEnd>
    );

  const context = { connection, room, seat, module, onReplay };
  const entry = findGame(room.game);
  const title = entry ? say(entry.title) : t`Room`;
  const way = say(WAY_NAMES[room.way]);
  const status = (
    <>
      <p className="connection" role="status" aria-label={t`Connection`}>
        {online ? "" : t`Reconnecting… Your moves will be sent when the server is back.`}
      </p>
      {trouble}
    </>
  );
  const watching = room.members.find((member) => member.seat === seat)?.watching;
  const projecting =
    room.way === "race" && room.round > 0 && (watching || game?.round !== room.round);

  if (game && !projecting)
    return <Playing key={game.round} {...context} game={game} title={title} status={status} />;
  return (
    <Page title={title} className="sheet">
      {status}
      {projecting ? (
        <section className="panel stack projector" aria-label={t`Race`}>
          <h2>{room.over ? t`Results` : t`The race is on`}</h2>
          <Ranking {...context} />
          <Afterwards {...context} />
        </section>
      ) : (
        <h2>{t`${way}: waiting to start`}</h2>
      )}
      <div className="side-by-side">
        <div className="panel stack">
          <Invitation {...context} />
        </div>
        <div className="panel stack">
          <RoomSettings {...context} />
          <People {...context} />
        </div>
      </div>
    </Page>
  );
}
