import { t } from "@lingui/core/macro";
import { Flag } from "lucide-react";
import { Link } from "wouter";
import { useStore } from "../lib/store.ts";
import { say } from "../ui/language/language.ts";
import { LESSONS, type Lesson } from "./lessons.ts";
import { Pips } from "./Pips.tsx";
import { solvedIn } from "./progress.ts";

export function LessonList() {
  return (
    <section className="stack">
      <div className="learn-heading">
        <h2>{t`Minesweeper, a pattern at a time`}</h2>
        <p className="soft">{t`Five right answers finish a lesson, and its drills never run out.`}</p>
      </div>
      <ol className="lessons">
        {LESSONS.map((lesson) => (
          <Card key={lesson.id} lesson={lesson} />
        ))}
      </ol>
    </section>
  );
}

function Card({ lesson: { id, title, picture } }: { lesson: Lesson }) {
  const marks = [...picture.replaceAll(" ", "")].map((mark, place) => ({ mark, place }));
  return (
    <li className="panel">
      <div className="lesson-picture" aria-hidden="true">
        {marks.map(({ mark, place }) => (
          <span key={place} data-mark={mark}>
            {mark === "F" && <Flag />}
          </span>
        ))}
      </div>
      <h3>
        <Link href={`/learn?lesson=${id}`}>{say(title)}</Link>
      </h3>
      <Pips solved={useStore(solvedIn(id))} />
    </li>
  );
}
