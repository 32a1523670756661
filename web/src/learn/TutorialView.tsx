import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { callTool } from "../engine/tools.ts";
import { useStore } from "../lib/store.ts";
import { announce } from "../ui/access/announcer.tsx";
import { say } from "../ui/language/language.ts";
import { playSound } from "../ui/page/sound.ts";
import { DrillPage } from "./DrillPage.tsx";
import { Drills } from "./Drills.tsx";
import { Pips } from "./Pips.tsx";
import { solvedIn, TO_FINISH } from "./progress.ts";
import { TUTORIALS, type Tutorial } from "./tutorials.ts";
import { newSeed, type Posed } from "./useDrills.ts";

export function TutorialView({ tutorial }: { tutorial: Tutorial }) {
  const progress = solvedIn(tutorial.id);
  const solved = useStore(progress);
  const following = TUTORIALS[TUTORIALS.indexOf(tutorial) + 1];

  async function pose(): Promise<Posed> {
    const round = progress.get();
    return {
      drill: await callTool("mines-drill", { tutorial: tutorial.id, round, seed: newSeed() }),
      topic: tutorial.id,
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
      view={tutorial.id}
      heading={say(tutorial.title)}
      progress={<Pips solved={solved} />}
      idea={[tutorial.basics, tutorial.idea].flatMap((text) => (text ? say(text) : [])).join(" ")}
    >
      <Drills pose={pose} />
      {solved >= TO_FINISH && (
        <p className="tutorial-finished">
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
