import { useCallback } from "react";
import { useSignal } from "../../lib/store.ts";
import type { ViewProps } from "../../play/module.ts";
import { announce } from "../../ui/announcer.tsx";
import { playSound } from "../../ui/sound.ts";
import { readAloud, readsEachFlip } from "./aloud.ts";
import type { MemoryGame } from "./model.ts";
import { spokenResult } from "./speech.ts";

/** Gives the function that turns a card, and gives each flip its words and its sound. */
export function useFlip({ client, playable, players }: ViewProps<MemoryGame>) {
  useSignal(client.patches, (patch) => {
    const { event, standing, flipped } = patch;
    const view = client.model.get();
    const spoken = view && spokenResult(patch, view, players);
    if (spoken) announce(spoken);
    if (event === "deal" || event === "hide" || event === "deselect") return;
    playSound(standing.status === "over" ? "win" : event);
    const face = view?.cards[flipped.at(-1) ?? -1]?.face;
    if (face && readsEachFlip.get()) readAloud(face);
  });

  // The same function on every render, or each card would be drawn again.
  return useCallback(
    (card: number) => {
      if (playable) void client.play(() => ({ kind: "flip", card }), { place: card });
    },
    [client, playable],
  );
}
