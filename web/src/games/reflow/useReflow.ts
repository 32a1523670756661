import { showInAddress, useAddress } from "../../address.ts";
import { engine } from "../../engine/engine.ts";
import type { Refusal } from "../../engine/generated/core.ts";
import { type Level, MAX_WIDTH, MIN_WIDTH } from "../../engine/generated/reflow.ts";
import { type Intent, Table } from "../../engine/table.ts";
import { clamp } from "../../numbers.ts";
import { announce } from "../../shell/announcer.tsx";
import { useNotice } from "../../shell/notice.tsx";
import { playSound } from "../../shell/sound.ts";
import { Preference } from "../../storage/preference.ts";
import { Store, useSignal, useStore } from "../../store.ts";
import { modelling, type ReflowGame, UNDEALT } from "./model.ts";
import { spokenResult } from "./speech.ts";

/** A level, or a ribbon from the address. The rules judge either. */
type Asked = { level: string } | { ribbon: string };

const taught = new Preference<boolean>("reflow-taught", false);
const usual = (): Asked => ({ level: taught.get() ? "easy" : "first" });

// Outside React, so that a visit to another page does not end the game.
const table = new Table<ReflowGame>("reflow", modelling, engine);
const playing = new Store<Asked | null>(null);
const previewed = new Store<number>(MIN_WIDTH);

async function startGame(asked: Asked): Promise<Refusal | null> {
  if (!table.model.get()) table.model.set(UNDEALT);
  const refusal = await table.start(asked);
  if (!refusal) playing.set(asked);
  return refusal;
}

/** The game on the page, and all that a player can do to it. */
export function useReflow() {
  const asked = useStore(playing);
  const level = asked && "level" in asked ? (asked.level as Level) : null;
  const [notice, showNotice] = useNotice();

  async function follow(wanted: Asked): Promise<void> {
    const refusal = await startGame(wanted);
    if (refusal && !playing.get()) await startGame(usual());
    showNotice(refusal?.message);
  }

  useAddress((query) => {
    const [ribbon, named] = [query.get("ribbon"), query.get("level")];
    const wanted = ribbon !== null ? { ribbon } : named !== null ? { level: named } : null;
    const same = JSON.stringify(wanted ?? asked) === JSON.stringify(asked);
    if (!asked || !same) void follow(wanted ?? usual());
  });

  // A ribbon from the address is found to have no solution only as it is dealt.
  useSignal(table.dueRefusals, ({ code, message }) => {
    if (code === "unsolvable") void startGame(usual()).then(() => showNotice(message));
  });

  useSignal(table.patches, (patch) => {
    const { fact, view } = patch;
    announce(spokenResult(patch));
    if (fact.kind === "deal") previewed.set(fact.deal.ribbon.length > 16 ? 6 : MIN_WIDTH);
    if (fact.kind === "hint") previewed.set(fact.width);
    if (fact.kind !== "pop") return;
    const won = view.standing.status === "won";
    playSound(won ? "win" : view.standing.dead_end ? "miss" : "match");
    if (won) taught.set(true);
  });

  const play = async (intent: Intent<ReflowGame>) =>
    showNotice((await table.play(intent))?.message);

  return {
    model: useStore(table.model),
    width: useStore(previewed),
    level,
    notice,

    setWidth(width: number): void {
      if (width !== previewed.get()) showNotice();
      previewed.set(clamp(width, MIN_WIDTH, MAX_WIDTH));
    },

    start(chosen: Level): void {
      showInAddress({ level: chosen });
      void follow({ level: chosen });
    },

    pop(): void {
      const width = previewed.get();
      void play(() => ({ kind: "pop", width }));
    },

    undo: () => play(({ standing }) => ({ kind: "undo", to: standing.moves - 1 })),
    hint: () => play(() => ({ kind: "hint" })),
    again: async () => showNotice((await table.again())?.message),
  };
}
