import { t } from "@lingui/core/macro";
import { Flag } from "lucide-react";
import { Link } from "wouter";
import { useStore } from "../lib/store.ts";
import { say } from "../ui/language/language.ts";
import { Pips } from "./Pips.tsx";
import { solvedIn } from "./progress.ts";
import { TUTORIALS, type Tutorial } from "./tutorials.ts";

export function TutorialList() {
  return (
    <section className="stack">
      <div className="learn-heading">
        <h2>{t`Minesweeper, a pattern at a time`}</h2>
        <p className="soft">{t`Five right answers finish a lesson, and its drills never run out.`}</p>
      </div>
      <ol className="tutorials">
        {TUTORIALS.map((tutorial) => (
          <Card key={tutorial.id} tutorial={tutorial} />
        ))}
      </ol>
    </section>
  );
}

function Card({ tutorial: { id, title, picture } }: { tutorial: Tutorial }) {
  const marks = [...picture.replaceAll(" ", "")].map((mark, place) => ({ mark, place }));
  return (
    <li className="panel">
      <div className="tutorial-picture" aria-hidden="true">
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
