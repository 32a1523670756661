import { plural, t } from "@lingui/core/macro";
import { Link, Redirect, useSearch } from "wouter";
import { DueToday } from "../../deck/progress/DueToday.tsx";
import { reviseAddress, useRevision } from "../../deck/progress/useRevision.ts";
import type { PupilView } from "../../engine/generated/classes.ts";
import { markText, modeName } from "../../rooms/homework/wording.ts";
import { dateTime, factsOf, numeral } from "../../ui/language/words.ts";
import { Page } from "../../ui/page/Page.tsx";
import { type Task, tasksOf } from "./standing.ts";
import { useGathering } from "./useGathering.ts";

const LESSON_SHOWN_MS = 3 * 3_600_000;

type Props = { view: PupilView | null; online: boolean };

/** A pupil's homework, words to revise and marks. The words are on the device, so they need no line. */
export function PupilHome({ view, online }: Props) {
  const wantsToPlay = new URLSearchParams(useSearch()).has("play");
  const [only, another] = view?.work ?? [];
  useGathering(wantsToPlay ? null : view);
  if (wantsToPlay && view)
    return <Redirect to={only && !another ? `/room/${only.room}` : "/"} replace />;
  const { open = [], past = [] } = view ? tasksOf(view) : {};

  return (
    <Page title={t`Homework`} className="sheet pupil-home">
      <h2 dir="auto">{view?.name ?? t`Connecting…`}</h2>
      <p className="connection" role="status" aria-label={t`Connection`}>
        {view && !online && t`Connecting…`}
      </p>
      {view?.lesson && view.now - view.lesson.at < LESSON_SHOWN_MS && (
        <Link className="button primary" href={`/room/${view.lesson.room}`}>
          {t`Join the lesson: ${{ title: view.lesson.title }}`}
        </Link>
      )}
      {view && (
        <section className="stack" aria-label={t`To do`}>
          <h3>{t`To do`}</h3>
          {open.length === 0 && <p className="soft">{t`You have no homework to do.`}</p>}
          {open.map((task) => (
            <OpenTask key={task.work.room} {...task} />
          ))}
        </section>
      )}
      <Revision />
      {past.length > 0 && <Marks tasks={past} />}
      {view?.admits === "name" && (
        <p className="soft">
          {t`To go on with another device, open the same link there and give this code:`}{" "}
          <strong className="pupil-code" dir="ltr">
            {view.me.code}
          </strong>
        </p>
      )}
    </Page>
  );
}

function OpenTask({ work, mark, isOverdue }: Task) {
  const { room, title, mode, words, closes_at } = work;
  const date = closes_at === null || mark?.retake ? "" : dateTime(closes_at);
  return (
    <div className="panel pupil-task">
      <div className="heading-row">
        <Link href={`/room/${room}`} dir="auto">
          {title || modeName(mode)}
        </Link>
        {isOverdue && <span className="badge">{t`Late`}</span>}
        {mark?.retake && <span className="badge">{t`Another attempt`}</span>}
      </div>
      <p className="soft">
        {factsOf(modeName(mode), plural(words, { one: "# word", other: "# words" }))}
      </p>
      {date && <p>{t`Due ${date}`}</p>}
      {mark && !mark.done && mark.answered > 0 && (
        <progress aria-label={t`Progress`} value={mark.answered} max={mark.out_of} />
      )}
    </div>
  );
}

function Revision() {
  const all = useRevision();
  if (all.length === 0) return null;
  return (
    <section className="stack" aria-label={t`Words to revise`}>
      <h3>{t`Words to revise`}</h3>
      <div className="panel pupil-revision">
        <DueToday count={all.reduce((sum, { due }) => sum + due, 0)} />
        <div className="cluster">
          {all.map((one, at) => (
            <Link
              key={one.deck.id}
              className="button"
              hidden={one.due === 0 && at >= 4}
              href={reviseAddress(one)}
            >
              <span>{t`Revise ${{ name: one.deck.name }}`}</span>
              {all.length > 1 && one.due > 0 && <span className="badge">{numeral(one.due)}</span>}
            </Link>
          ))}
        </div>
      </div>
    </section>
  );
}

function Marks({ tasks }: { tasks: Task[] }) {
  return (
    <section className="stack">
      <h3>{t`Your marks`}</h3>
      <div className="panel">
        <table className="plain-table pupil-marks" aria-label={t`Your marks`}>
          <tbody>
            {tasks.map(({ work: { room, title, mode }, mark }) => (
              <tr key={room}>
                <th scope="row">
                  {/* The teacher may have opened a closed test for this pupil. */}
                  {(mode === "test" || mark) && !mark?.retake ? (
                    <Link href={`/room/${room}`} dir="auto">
                      {title}
                    </Link>
                  ) : (
                    <bdi>{title}</bdi>
                  )}
                  <small className="soft">{modeName(mode)}</small>
                </th>
                <td>
                  {mark ? <strong>{markText(mark.right, mark.out_of)}</strong> : t`Not started`}
                  {mark && !mark.done && <small className="soft">{t`Not finished`}</small>}
                  {mark?.late && <small className="soft">{t`Late`}</small>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
