// What a pupil sees beside the game, in a class or in homework.
import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Lesson } from "../../engine/generated/rooms.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { clockTime, dateTime, numeral } from "../../ui/language/words.ts";
import { Page } from "../../ui/page/Page.tsx";
import type { RoomContext } from "../context.ts";
import { OwnName } from "../lobby/People.tsx";
import { ResultsTable } from "../results/ResultsTable.tsx";
import { racerLines, totalText } from "../results/results.ts";

const ownTotal = ({ room, seat }: RoomContext) => room.totals.find((one) => one.seat === seat);

export const roundsDone = (context: RoomContext) => ownTotal(context)?.rounds ?? 0;

export function NextRound(context: RoomContext) {
  const { connection, room } = context;
  if (!room.lesson || roundsDone(context) >= room.lesson.parts) return null;
  return (
    <Button
      primary
      data-first-focus
      onClickCapture={dropSecondClick}
      onClick={() => connection.command({ kind: "start", round: room.round })}
    >
      {t`Next round`}
    </Button>
  );
}

function HomeworkStanding({ lesson, ...context }: RoomContext & { lesson: Lesson }) {
  const total = ownTotal(context);
  const [done, parts] = [roundsDone(context), lesson.parts];
  let note = t`You can stop at any time. This link brings you back, on this device.`;
  if (lesson.closed) note = t`This homework has closed.`;
  if (done === parts) note = t`You have finished. Your teacher has your result.`;
  return (
    <>
      <dl className="figures">
        <div>
          <dt>{t`Rounds`}</dt>
          <dd>{t`${done} of ${parts}`}</dd>
        </div>
        <div>
          <dt>{t`Time`}</dt>
          <dd>{clockTime(total?.time_ms ?? 0)}</dd>
        </div>
        <div>
          <dt>{t`Misses`}</dt>
          <dd>{numeral(total?.misses ?? 0)}</dd>
        </div>
      </dl>
      <p>{note}</p>
      {lesson.closes_at !== null && !lesson.closed && done < parts && (
        <p className="soft">{t`It closes on ${{ date: dateTime(lesson.closes_at) }}.`}</p>
      )}
    </>
  );
}

function ClassStanding(context: RoomContext) {
  const { room } = context;
  const total = ownTotal(context);
  const lines = racerLines(room.game, room.ranking);
  return (
    <>
      {lines.length > 0 && <ResultsTable context={context} lines={lines} />}
      {total && total.rounds > 1 && (
        <p>{t`In all: ${{ result: totalText(room.game, total) }}, ${plural({ misses: total.misses }, { one: "# miss", other: "# misses" })}.`}</p>
      )}
      {room.round === 0 && <p>{t`The host will start the game.`}</p>}
      {room.over && <p>{t`The host will start the next round.`}</p>}
    </>
  );
}

export function PupilStanding(context: RoomContext) {
  const { use, lesson } = context.room;
  if (use === "homework" && lesson) return <HomeworkStanding {...context} lesson={lesson} />;
  return <ClassStanding {...context} />;
}

export function PupilSettings(context: RoomContext) {
  const name = context.room.members.find(({ seat }) => seat === context.seat)?.name ?? "";
  return (
    <details>
      <summary>{t`Playing as ${name}`}</summary>
      <div className="stack">
        <OwnName {...context} />
        <Button onClick={context.onHandOver}>{t`Join as someone else`}</Button>
      </div>
    </details>
  );
}

/** Shown while the pupil has no game. */
export function PupilPage({ status, ...context }: RoomContext & { status: ReactNode }) {
  const { use, title, lesson } = context.room;
  return (
    <Page title={use === "homework" ? t`Homework` : t`Class`} className="doorway">
      {status}
      <div className="panel stack">
        <h2 dir="auto">{title}</h2>
        <PupilStanding {...context} />
        {use === "homework" && !lesson?.closed && <NextRound {...context} />}
        <PupilSettings {...context} />
      </div>
    </Page>
  );
}
