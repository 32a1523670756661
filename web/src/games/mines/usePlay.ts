import { useState } from "react";
import type { Cell } from "../../engine/generated/mines.ts";
import { useSignal } from "../../lib/store.ts";
import type { ViewProps } from "../../play/module.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { playSound } from "../../ui/page/sound.ts";
import { type Action, Clicks } from "./intents.ts";
import type { MinesGame } from "./model.ts";
import { press } from "./pressing.ts";
import { spokenReport, spokenResult } from "./speech.ts";

/** Makes the player's moves, and gives each move its words and its sound. */
export function usePlay({ client, playable, players }: ViewProps<MinesGame>) {
  const [flagMode, setFlagMode] = useState(false);
  const [clicks] = useState(() => new Clicks());

  useSignal(client.patches, (patch) => {
    const cells = client.model.get()?.cells;
    const { move, by, standing } = patch;
    if (move.kind === "assist" || !cells) return;
    const isOwn = by === undefined || by === players?.seat;
    if (isOwn && move.kind !== "superman") clicks.moved();
    const other = isOwn ? undefined : players?.names[by];
    if (other !== undefined || !playable) announce(spokenReport(patch, cells, other));
    // The bot moves faster than speech.
    else if (!client.isQuiet) announce(spokenResult(patch, cells));
    if (standing.status === "won") playSound("win");
    else if (standing.status === "lost") playSound("miss");
    else if (move.kind === "flag") playSound("flip");
  });

  return {
    flagMode,
    toggleFlagMode: () => setFlagMode(!flagMode),

    async act(action: Action, cell: Cell): Promise<void> {
      if (playable) await press(client, clicks, [action, cell, flagMode]);
    },
  };
}
