import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { callTool } from "../engine/tools.ts";
import { useStore } from "../lib/store.ts";
import { announce } from "../ui/access/announcer.tsx";
import { say } from "../ui/language/language.ts";
import { playSound } from "../ui/page/sound.ts";
import { DrillPage } from "./DrillPage.tsx";
import { Drills } from "./Drills.tsx";
import { LESSONS, type Lesson } from "./lessons.ts";
import { Pips } from "./Pips.tsx";
import { solvedIn, TO_FINISH } from "./progress.ts";
import { newSeed, type Posed } from "./useDrills.ts";

export function LessonView({ lesson }: { lesson: Lesson }) {
  const progress = solvedIn(lesson.id);
  const solved = useStore(progress);
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];

  async function pose(): Promise<Posed> {
    const round = progress.get();
    return {
      drill: await callTool("mines-drill", { lesson: lesson.id, round, seed: newSeed() }),
      topic: lesson.id,
      guided: round === 0,
      onAnswer(right) {
        if (!right) return;
        progress.set(progress.get() + 1);
        if (progress.get() !== TO_FINISH) return;
        playSound("win");
        announce(t`You have finished this lesson.`);
      },
    };
  }

  return (
    <DrillPage
      view={lesson.id}
      heading={say(lesson.title)}
      progress={<Pips solved={solved} />}
      idea={say(lesson.idea)}
    >
      <Drills pose={pose} />
      {solved >= TO_FINISH && (
        <p className="lesson-finished">
          {t`You have finished this lesson.`}{" "}
          {following ? (
            <Link href={`/learn?lesson=${following.id}`}>
              {t`Next: ${{ lesson: say(following.title) }}.`}
            </Link>
          ) : (
            <Link href="/mines">{t`Play a game.`}</Link>
          )}
        </p>
      )}
    </DrillPage>
  );
}
