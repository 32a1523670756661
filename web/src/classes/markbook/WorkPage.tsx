import { plural, t } from "@lingui/core/macro";
import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Pupil, Work } from "../../engine/generated/classes.ts";
import { modeName } from "../../rooms/homework/wording.ts";
import { dayAndMonth, factsOf, listOf } from "../../ui/language/words.ts";
import { paperAddress, pupilAddress } from "./addresses.ts";
import type { OpenWork } from "./book.ts";
import { DownloadMarks } from "./DownloadMarks.tsx";
import { Effort, EffortHeadings, Figures } from "./figures.tsx";
import { HardWords } from "./HardWords.tsx";
import { MarkCell } from "./MarkCell.tsx";
import { averageText, isClosed, isPastDue } from "./marks.ts";
import { Retake } from "./Retake.tsx";
import { TypedAnswers } from "./TypedAnswers.tsx";
import { useTest } from "./useTest.ts";
import { Closing, WorkSettings } from "./WorkSettings.tsx";

/** Homework that was set without a class `isWholeClass`, whose page has its title and its link. */
type Props = OpenWork & { isWholeClass?: boolean };

/** One piece of work: who has done it and how well, what was missed, and its settings. */
export function WorkPage(props: Props) {
  return props.work.mode === "test" ? <TestPage {...props} /> : <Layout {...props} />;
}

function TestPage(props: Props) {
  const test = useTest(props);
  const print = (
    <Link className="button tool" href={paperAddress(props.connection.code, props.work.room)}>
      <Printer /> {t`Print the test`}
    </Link>
  );
  return (
    <Layout
      {...props}
      actions={print}
      retake={(pupil) => <Retake {...{ ...props, test, pupil }} />}
    >
      {test.trouble}
      <TypedAnswers pupils={props.pupils} test={test} />
    </Layout>
  );
}

function closingText(work: Work, now: number): string {
  if (work.closes_at === null) return "";
  if (isClosed(work, now)) return t`This homework has closed.`;
  const date = dayAndMonth(work.closes_at);
  return work.takes_late ? t`After ${date} it counts as late.` : t`It closes on ${date}.`;
}

type Extras = { actions?: ReactNode; retake?(pupil: Pupil): ReactNode; children?: ReactNode };

function Layout({ actions, retake, children, ...open }: Props & Extras) {
  const { connection, view, work, pupils, marks, isWholeClass } = open;
  const rows = pupils.map((pupil) => ({ pupil, mark: marks.get(pupil.id)?.get(work.room) }));
  const owing = rows.filter(({ mark }) => !mark?.done).map(({ pupil }) => pupil.name);
  const now = connection.now();
  const done = rows.length - owing.length;
  return (
    <>
      <div className="heading-row">
        <div>
          {!(isWholeClass && work.title === view.name) && (
            <h3 className="markbook-title">
              <bdi translate="no">{work.title}</bdi>
            </h3>
          )}
          <p className="soft">
            {factsOf(
              modeName(work.mode),
              plural({ count: work.words }, { one: "# word", other: "# words" }),
              dayAndMonth(work.set_at),
            )}
          </p>
          <p className="soft">{closingText(work, now)}</p>
        </div>
        <div className="cluster">
          {actions}
          {rows.length > 0 && <DownloadMarks {...open} />}
          {!isWholeClass && <WorkSettings {...open} />}
        </div>
      </div>
      <div className="work-page">
        {rows.length > 0 && (
          <section className="panel stack">
            <Figures
              figures={[
                [t`Finished`, t`${done} of ${{ total: rows.length }}`],
                [t`Average`, averageText(rows.map(({ mark }) => mark))],
              ]}
            />
            {done > 0 && owing.length > 0 && <p>{t`Not done yet: ${{ names: listOf(owing) }}`}</p>}
            <table className="plain-table mark-list" aria-label={t`Results`}>
              <thead>
                <tr>
                  <th scope="col">{t({ message: "Name", context: "sheet heading" })}</th>
                  <EffortHeadings />
                  {retake && <th scope="col">{t`Another attempt`}</th>}
                </tr>
              </thead>
              <tbody>
                {rows.map(({ pupil, mark }) => (
                  <tr key={pupil.id}>
                    <th scope="row">
                      <Link href={pupilAddress(connection.code, pupil.id)}>
                        <bdi translate="no">{pupil.name}</bdi>
                      </Link>
                    </th>
                    <MarkCell mark={mark} pastDue={isPastDue(work, now)} />
                    <Effort mark={mark} />
                    {retake && <td>{retake(pupil)}</td>}
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
        )}
        <div className="stack">
          {isWholeClass && (
            <div className="panel stack">
              <Closing {...open} />
            </div>
          )}
          {children}
          <HardWords {...open} room={work.room} />
        </div>
      </div>
    </>
  );
}
