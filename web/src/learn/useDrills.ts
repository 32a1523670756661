import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Cell, Step } from "../engine/generated/mines.ts";
import type { Drill, Judgement } from "../engine/generated/tools.ts";
import { callTool } from "../engine/tools.ts";
import { messageOf } from "../ui/language/words.ts";
import { playSound } from "../ui/page/sound.ts";
import type { Topic } from "./mistakes.ts";

export type Posed = {
  drill: Drill;
  topic: Topic;
  /** Shows where to look from the start. */
  guided?: boolean;
  onAnswer(right: boolean): void;
};

export type Turn = Posed & { look?: Step; judgement?: Judgement };

export const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/** One drill after another. While Python works on one request, further input is dropped. */
export function useDrills(pose: () => Promise<Posed>) {
  const [turn, setTurn] = useState<Turn | null>(null);
  const [failure, setFailure] = useState("");
  const isBusy = useRef(false);
  const judged = useRef<Drill | null>(null);

  async function run(work: () => Promise<Turn>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      setTurn(await work());
      setFailure("");
    } catch (error) {
      setFailure(messageOf(error));
    }
    isBusy.current = false;
  }

  const next = () =>
    run(async () => {
      const posed = await pose();
      if (!posed.guided) return posed;
      const { proof } = await callTool("mines-judge-drill", { drill: posed.drill, cell: null });
      return { ...posed, look: proof.steps[0] };
    });

  /** With no cell, the player gives up and is shown the proof. */
  async function answer(cell: Cell | null, flag = false): Promise<void> {
    if (!turn || judged.current === turn.drill) return;
    await run(async () => {
      const judgement = await callTool("mines-judge-drill", { drill: turn.drill, cell, flag });
      judged.current = turn.drill;
      if (cell) playSound(judgement.right ? "match" : "miss");
      turn.onAnswer(judgement.right);
      return { ...turn, judgement };
    });
  }

  const begin = useEffectEvent(next);
  useEffect(() => void begin(), []);
  return { turn, failure, next, answer };
}
