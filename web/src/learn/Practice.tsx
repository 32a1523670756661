import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useState } from "react";
import { Redirect } from "wouter";
import type { GameRecord } from "../engine/generated/core.ts";
import { callTool } from "../engine/tools.ts";
import { useStore } from "../lib/store.ts";
import { saves } from "../storage/games/saves.ts";
import { messageOf } from "../ui/language/words.ts";
import { DrillPage } from "./DrillPage.tsx";
import { Drills } from "./Drills.tsx";
import { ScanNews, topicName } from "./MistakesPanel.tsx";
import { nextMistake, type OwnMistake } from "./mistakes.ts";
import { noteAnswer, putRight } from "./progress.ts";
import { newSeed, type Posed } from "./useDrills.ts";
import { useMistakes } from "./useMistakes.ts";

/** Drills from the player's own games, on one topic or on "all". */
export function Practice({ topic }: { topic: string }) {
  const scanning = useMistakes();
  const mistakes = scanning.mistakes.filter((one) => topic === "all" || one.topic === topic);
  return (
    <MistakeDrills
      view={`mistakes ${topic}`}
      heading={topic === "all" || mistakes.length === 0 ? t`Your own mistakes` : topicName(topic)}
      mistakes={mistakes}
      recordOf={(game) => saves.readRecord(game)}
      otherwise={<ScanNews scanning={scanning} isEmpty />}
    />
  );
}

/** Drills from the replay that led here, which need not be among the player's games. */
export function ReplayPractice() {
  const [record] = useState<GameRecord | undefined>(() => history.state?.record);
  const [found, setFound] = useState<OwnMistake[] | string | null>(null);
  useEffect(() => {
    if (!record) return;
    callTool("mines-mistakes", record)
      .then(
        (all) => all.map((one): OwnMistake => ({ ...one, game: "", topic: one.lesson ?? "other" })),
        messageOf,
      )
      .then(setFound);
  }, [record]);
  if (!record) return <Redirect href="/replay" replace />;

  const nothing = t`This game has no mistake to practise. Forced guesses, games with Superman or the bot, and very large boards do not count.`;
  const news = typeof found === "string" ? found : nothing;
  return (
    <MistakeDrills
      view="mistakes replay"
      heading={t`This game’s mistakes`}
      mistakes={Array.isArray(found) ? found : []}
      recordOf={async () => record}
      otherwise={
        <p className="soft drill-waiting" role="status">
          {found === null ? t`Laying out a board…` : news}
        </p>
      }
    />
  );
}

type MistakeDrillsProps = {
  view: string;
  heading: string;
  mistakes: OwnMistake[];
  recordOf(game: string): Promise<GameRecord>;
  /** Shown while there are no mistakes. */
  otherwise: ReactNode;
};

function MistakeDrills({ view, heading, mistakes, recordOf, otherwise }: MistakeDrillsProps) {
  const [timesSeen] = useState(() => new Map<number, number>());
  const keys = new Set(useStore(putRight));
  const done = mistakes.filter(({ key }) => keys.has(key)).length;
  const total = mistakes.length;

  async function pose(): Promise<Posed> {
    const mistake = nextMistake(mistakes, putRight.get(), timesSeen);
    if (!mistake) throw new Error(t`That game is no longer on this device.`);
    const { key, game, step } = mistake;
    timesSeen.set(key, (timesSeen.get(key) ?? 0) + 1);
    const record = await recordOf(game);
    const narrow = innerWidth < innerHeight;
    return {
      drill: await callTool("mines-mistake-drill", { record, step, seed: newSeed(), narrow }),
      topic: mistake.topic,
      onAnswer: (right) => noteAnswer(key, right),
    };
  }

  return (
    <DrillPage
      view={view}
      heading={heading}
      progress={total > 0 && <span className="soft">{t`${done} of ${total} put right`}</span>}
      idea={t`These positions are from your own games, mirrored or turned. At a faded edge, the board goes on.`}
    >
      {total > 0 ? <Drills pose={pose} /> : otherwise}
    </DrillPage>
  );
}
