import "./markbook.css";
import { t } from "@lingui/core/macro";
import { Redirect, useSearchParams } from "wouter";
import { useStore } from "../../lib/store.ts";
import { onRegister, type Teaching } from "../teacher/context.ts";
import { DownloadMarks } from "./DownloadMarks.tsx";
import { HardWords } from "./HardWords.tsx";
import { MarkTable } from "./MarkTable.tsx";
import { PupilYear } from "./PupilYear.tsx";
import { TestPaper } from "./TestPaper.tsx";
import { WorkPage } from "./WorkPage.tsx";

/** The table of marks, or the pupil or the piece of work that the address names. */
export function Markbook({ connection, view }: Teaching) {
  const marks = useStore(connection.marks);
  const [query] = useSearchParams();
  // Until the marks have come, every cell would read "Not started".
  if (!marks) return null;
  const book = { connection, view, marks, pupils: onRegister(view) };

  const work = view.work.find(({ room }) => room === query.get("work"));
  if (work && query.has("print")) return <TestPaper key={work.room} {...book} work={work} />;
  if (work) return <WorkPage key={work.room} {...book} work={work} />;
  const pupil = book.pupils.find(({ id }) => `${id}` === query.get("pupil"));
  if (pupil) return <PupilYear key={pupil.id} {...book} pupil={pupil} />;
  if (query.has("work") || query.has("pupil"))
    return <Redirect to={`/class/${connection.code}`} replace />;

  const [only] = view.admits === "name" && view.work.length === 1 ? view.work : [];
  if (only) return <WorkPage key={only.room} {...book} work={only} isWholeClass />;
  return (
    <>
      <section className="panel stack">
        <div className="heading-row">
          <h3>{t`Markbook`}</h3>
          {view.work.length > 0 && <DownloadMarks {...book} />}
        </div>
        <MarkTable {...book} />
      </section>
      <HardWords {...book} />
    </>
  );
}
