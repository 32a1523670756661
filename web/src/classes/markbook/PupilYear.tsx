import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import type { Pupil } from "../../engine/generated/classes.ts";
import { numeral } from "../../ui/language/words.ts";
import { workAddress } from "./addresses.ts";
import type { Book } from "./book.ts";
import { Effort, EffortHeadings, Figures, WorkFacts } from "./figures.tsx";
import { HardWords } from "./HardWords.tsx";
import { MarkCell } from "./MarkCell.tsx";
import { averageText, isPastDue, NO_MARKS } from "./marks.ts";

/** One pupil's marks and missed words. It shows nobody else's, so a parent can look on. */
export function PupilYear({ pupil, ...book }: Book & { pupil: Pupil }) {
  const own = book.marks.get(pupil.id) ?? NO_MARKS;
  const rows = book.view.work.map((work) => ({ work, mark: own.get(work.room) })).reverse();
  const finished = rows.flatMap(({ mark }) => (mark?.done ? mark : []));
  return (
    <>
      <section className="panel stack">
        <h3 className="markbook-title">
          <bdi translate="no">{pupil.name}</bdi>
        </h3>
        <Figures
          figures={[
            [t`Finished`, t`${{ done: finished.length }} of ${{ total: rows.length }}`],
            [t`Average`, averageText(finished)],
            [t`Late`, numeral(finished.filter(({ late }) => late).length)],
          ]}
        />
        <table className="plain-table mark-list" aria-label={t`Marks`}>
          <thead>
            <tr>
              <th scope="col">{t`Homework`}</th>
              <EffortHeadings />
            </tr>
          </thead>
          <tbody>
            {rows.map(({ work, mark }) => (
              <tr key={work.room}>
                <th scope="row">
                  <Link href={workAddress(book.connection.code, work.room)}>
                    <bdi translate="no">{work.title}</bdi>
                  </Link>{" "}
                  <WorkFacts work={work} />
                </th>
                <MarkCell mark={mark} pastDue={isPastDue(work, book.connection.now())} />
                <Effort mark={mark} />
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <HardWords {...book} pupil={pupil.id} />
    </>
  );
}
