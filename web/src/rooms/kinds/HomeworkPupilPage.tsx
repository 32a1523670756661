import { t } from "@lingui/core/macro";
import type { HomeworkPupilView } from "../../engine/generated/rooms.ts";
import { clockTime, dateTime, numeral } from "../../ui/language/words.ts";
import type { RoomContext } from "../context.ts";
import { Doorway, PlayingAs } from "../lobby/Pupil.tsx";
import { Step } from "../lobby/RoundActions.tsx";
import { Playing } from "../playing/Playing.tsx";
import { useOwnGames } from "../results/useOwnGames.ts";

export function HomeworkPupilPage(context: RoomContext<HomeworkPupilView>) {
  const { connection, room, game } = context;
  const { rounds: done, time_ms, misses } = room.total;
  const { parts, closed, closes_at } = room.homework;
  useOwnGames(context, done);
  const hasMore = !closed && done < parts;
  const isBetweenRounds = !game || done >= game.client.round;
  const start = () => connection.command({ kind: "start", round: room.round });
  const next = hasMore && isBetweenRounds && (
    <Step primary data-first-focus onClick={start}>{t`Next round`}</Step>
  );
  let note = t`You can stop at any time. This link brings you back, on this device.`;
  if (closed) note = t`This homework has closed.`;
  if (done === parts) note = t`You have finished. Your teacher has your result.`;
  const details = (
    <>
      <dl className="figures">
        <div>
          <dt>{t`Rounds`}</dt>
          <dd>{t`${done} of ${parts}`}</dd>
        </div>
        <div>
          <dt>{t`Time`}</dt>
          <dd>{clockTime(time_ms)}</dd>
        </div>
        <div>
          <dt>{t`Misses`}</dt>
          <dd>{numeral(misses)}</dd>
        </div>
      </dl>
      <p>{note}</p>
      {hasMore && closes_at !== null && (
        <p className="soft">{t`It closes on ${{ date: dateTime(closes_at) }}.`}</p>
      )}
      {next}
      <PlayingAs {...context} />
    </>
  );
  if (!game || closed) return <Doorway {...context}>{details}</Doorway>;

  const { round } = game.client;
  return (
    <Playing
      key={round}
      {...context}
      game={game}
      over={isBetweenRounds}
      standing={t`Round ${round} of ${parts}`}
      above={(isDialogOpen) => !isDialogOpen && next}
    >
      {details}
    </Playing>
  );
}
