import { t } from "@lingui/core/macro";
import { useState } from "react";
import { callTool } from "../engine/tools.ts";
import { useStore } from "../lib/store.ts";
import { saves } from "../storage/games/saves.ts";
import { DrillPage } from "./DrillPage.tsx";
import { Drills } from "./Drills.tsx";
import { ScanNews, topicName } from "./MistakesPanel.tsx";
import { nextMistake } from "./mistakes.ts";
import { noteAnswer, putRight } from "./progress.ts";
import { newSeed, type Posed } from "./useDrills.ts";
import { useMistakes } from "./useMistakes.ts";

/** Drills from the player's own games, on one topic or on "all". */
export function Practice({ topic }: { topic: string }) {
  const scanning = useMistakes();
  const mistakes = scanning.mistakes.filter((one) => topic === "all" || one.topic === topic);
  const [timesSeen] = useState(() => new Map<number, number>());
  const keys = new Set(useStore(putRight));
  const done = mistakes.filter(({ key }) => keys.has(key)).length;
  const total = mistakes.length;

  async function pose(): Promise<Posed> {
    const mistake = nextMistake(mistakes, putRight.get(), timesSeen);
    if (!mistake) throw new Error(t`That game is no longer on this device.`);
    const { key, game, step } = mistake;
    timesSeen.set(key, (timesSeen.get(key) ?? 0) + 1);
    const record = await saves.readRecord(game);
    const narrow = innerWidth < innerHeight;
    return {
      drill: await callTool("mines-mistake-drill", { record, step, seed: newSeed(), narrow }),
      topic: mistake.topic,
      onAnswer: (right) => noteAnswer(key, right),
    };
  }

  return (
    <DrillPage
      view={`mistakes ${topic}`}
      heading={topic === "all" || total === 0 ? t`Your own mistakes` : topicName(topic)}
      progress={total > 0 && <span className="soft">{t`${done} of ${total} put right`}</span>}
      idea={t`These positions are from your own games, mirrored or turned. At a faded edge, the board goes on.`}
    >
      {total > 0 ? <Drills pose={pose} /> : <ScanNews scanning={scanning} isEmpty />}
    </DrillPage>
  );
}
