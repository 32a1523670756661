import { t } from "@lingui/core/macro";
import type { FriendView } from "../../engine/generated/rooms.ts";
import { useStore } from "../../lib/store.ts";
import { say } from "../../ui/language/language.ts";
import { Page } from "../../ui/page/Page.tsx";
import { ownRow, type RoomContext } from "../context.ts";
import { gameTitle, WAY_NAMES } from "../entrance/ways.ts";
import { Invitation, useShortCode } from "../lobby/Invitation.tsx";
import { FriendsSettings } from "../lobby/RoomSettings.tsx";
import { RoundActions, Step, startNext } from "../lobby/RoundActions.tsx";
import { Playing } from "../playing/Playing.tsx";
import type { RoomGame } from "../playing/useRoomGame.ts";
import { History } from "../results/History.tsx";
import { Projector } from "../results/Projector.tsx";
import { MissedMost, ResultsTable } from "../results/ResultsTable.tsx";
import { finishText, racerLines, racerText } from "../results/results.ts";
import { lastRoundEnded, useOwnGames } from "../results/useOwnGames.ts";

type Context = RoomContext<FriendView>;

/** The lobby, the game, and a race for those who only watch it. */
export function FriendsPage(context: Context) {
  const { room, seat, module, game } = context;
  useOwnGames(context, lastRoundEnded(context));
  const digits = useShortCode(context);
  const watching = ownRow(room.members, seat)?.watching ?? false;
  // A finished board stays on screen until the next round.
  const isRacing = !watching && (!room.over || game?.client.round === room.round);
  if (game && (room.way !== "race" || isRacing))
    return <Board key={game.client.round} {...context} {...{ game, watching, digits }} />;

  const way = say(WAY_NAMES[room.way]);
  return (
    <Page title={gameTitle(room.game)} className="sheet">
      {context.status}
      {room.way === "race" && room.round > 0 && (watching || room.over) ? (
        <Projector key={room.round} {...context}>
          <RoundActions {...context} />
        </Projector>
      ) : (
        <div className="heading-row">
          <div>
            <h2>{t`${way}: waiting to start`}</h2>
            <p className="soft">{module?.levelName(room)}</p>
          </div>
          {room.round === 0 &&
            (seat === room.host ? (
              <Step primary onClick={() => startNext(context)}>{t`Start`}</Step>
            ) : (
              <p>{t`The host will start the game.`}</p>
            ))}
        </div>
      )}
      <div className="side-by-side">
        <div className="panel stack">
          <Invitation {...context} digits={digits} />
        </div>
        <div className="panel stack">
          {room.round > 1 && <History {...context} />}
          <FriendsSettings {...context} />
        </div>
      </div>
    </Page>
  );
}

function standingText({ room, seat }: Context): string | undefined {
  const own = ownRow(room.ranking, seat);
  if (room.stopped_at !== null && !own?.over) return t`The host ended the game.`;
  if (!own) return undefined;
  const [place, racers, standing] = [own.rank, room.ranking.length, racerText(room.game, own)];
  return t`Place ${place} of ${racers}: ${standing}`;
}

function Board(context: Context & { game: RoomGame; watching: boolean; digits: string }) {
  const { connection, room, seat, game, watching } = context;
  const { module, round } = game.client;
  const { over, way, members } = room;
  const racing = way === "race";
  const lines = racerLines(room.game, room.ranking);
  const cursors = Object.entries(useStore(connection.cursors));
  const named = [...members, ...room.gone.filter(({ removed }) => !removed)];
  const players = {
    seat,
    names: Object.fromEntries(named.map((member) => [member.seat, member.name])),
    cursors: Object.fromEntries(
      cursors.filter(([at]) => +at !== seat && ownRow(members, +at)?.present),
    ),
    point: (cell: [number, number]) => connection.send({ kind: "cursor", cell }),
  };
  const ranking = (
    <div className="rail-only">
      <ResultsTable context={context} lines={lines} label={t`Ranking`} />
    </div>
  );
  return (
    <Playing
      {...context}
      over={over}
      stoppedAt={room.stopped_at}
      players={racing ? undefined : players}
      standing={standingText(context)}
      finish={racing ? finishText(ownRow(room.ranking, seat)) : undefined}
      above={() =>
        racing ? ranking : (over || way !== "together") && <RoundActions {...context} />
      }
      dialogLabel={racing ? t`Room and ranking` : undefined}
    >
      {racing && <ResultsTable context={context} lines={lines} replays={over && round} />}
      {seat === room.host && <MissedMost context={context} hardest={room.hardest} />}
      <RoundActions {...context} />
      {room.round > 1 && <History {...context} />}
      {module.MoreTools && (over || (room.options.helps === true && !racing && !watching)) && (
        <module.MoreTools client={game.client} live={!over} />
      )}
      <FriendsSettings {...context} />
      <Invitation {...context} />
    </Playing>
  );
}
