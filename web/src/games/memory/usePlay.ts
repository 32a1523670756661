import { useCallback } from "react";
import { useSignal, useStore } from "../../lib/store.ts";
import type { GameClient } from "../../play/client.ts";
import { announce } from "../../ui/announcer.tsx";
import { playSound } from "../../ui/sound.ts";
import { readAloud, readsEachFlip } from "./aloud.ts";
import type { MemoryGame } from "./model.ts";
import { type Seating, spokenResult } from "./speech.ts";

/** The flips of Memory, at any table. */
export function usePlay(table: GameClient<MemoryGame>, seating?: Seating) {
  useSignal(table.patches, (patch) => {
    const { event, standing, flipped } = patch;
    const view = table.model.get();
    const spoken = view && spokenResult(patch, view, seating);
    if (spoken) announce(spoken);
    if (event === "deal" || event === "hide") return;
    playSound(standing.status === "over" ? "win" : event);
    const face = view?.cards[flipped.at(-1) ?? -1]?.face;
    if (face && readsEachFlip.get()) readAloud(face);
  });

  // The same function on every render, or each card would be drawn again.
  const flip = useCallback(
    async (card: number) => {
      const refusal = await table.play(() => ({ kind: "flip", card }));
      if (refusal) announce(refusal.message);
    },
    [table],
  );

  return { view: useStore(table.model), flip };
}
