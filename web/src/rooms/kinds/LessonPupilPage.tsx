import { plural, t } from "@lingui/core/macro";
import type { LessonPupilView } from "../../engine/generated/rooms.ts";
import { ownRow, type RoomContext } from "../context.ts";
import { Doorway, PlayingAs } from "../lobby/Pupil.tsx";
import { Playing } from "../playing/Playing.tsx";
import { ResultsTable } from "../results/ResultsTable.tsx";
import { finishText, racerLines, racerText, totalText } from "../results/results.ts";
import { lastRoundEnded, useOwnGames } from "../results/useOwnGames.ts";

export function LessonPupilPage(context: RoomContext<LessonPupilView>) {
  const { room, seat, game } = context;
  useOwnGames(context, lastRoundEnded(context));
  const [own, total] = [ownRow(room.ranking, seat), ownRow(room.totals, seat)];
  const lines = racerLines(room.game, room.ranking);
  const details = (
    <>
      {lines.length > 0 && <ResultsTable context={context} lines={lines} />}
      {total && total.rounds > 1 && (
        <p>{t`In all: ${{ result: totalText(room.games, total) }}, ${plural({ misses: total.misses }, { one: "# miss", other: "# misses" })}.`}</p>
      )}
      {room.round === 0 && <p>{t`The host will start the game.`}</p>}
      {room.over && <p>{t`The host will start the next round.`}</p>}
      <PlayingAs {...context} />
    </>
  );
  // A finished board stays on screen until the next round.
  if (!game || (room.over && game.client.round !== room.round))
    return <Doorway {...context}>{details}</Doorway>;

  const { round } = game.client;
  const standing = own
    ? t`Place ${{ place: own.rank }}: ${{ standing: racerText(room.game, own) }}`
    : t`Round ${round}`;
  return (
    <Playing
      key={round}
      {...context}
      game={game}
      over={room.over}
      stoppedAt={room.stopped_at}
      finish={finishText(own)}
      standing={room.stopped_at !== null && !own?.over ? t`The host ended the game.` : standing}
    >
      {details}
    </Playing>
  );
}
