import { useState } from "react";
import type { Cell } from "../../engine/generated/mines.ts";
import { Preference } from "../../lib/preference.ts";
import { useSignal } from "../../lib/store.ts";
import type { ViewProps } from "../../play/module.ts";
import { announce } from "../../ui/announcer.tsx";
import { playSound } from "../../ui/sound.ts";
import { type Action, moveFor } from "./intents.ts";
import type { MinesGame } from "./model.ts";
import { spokenReport, spokenResult } from "./speech.ts";

export const chording = new Preference<boolean>("mines-chording", true);

/** Makes the player's moves, and gives each move its words and its sound. */
export function usePlay({ client, playable, players }: ViewProps<MinesGame>) {
  const [flagMode, setFlagMode] = useState(false);

  useSignal(client.patches, (patch) => {
    const cells = client.model.get()?.cells;
    const { move, by, standing } = patch;
    if (move.kind === "assist" || !cells) return;
    const other = by === undefined || by === players?.seat ? undefined : players?.names[by];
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
      if (!playable) return;
      const meant = flagMode && action === "tap" ? "mark" : action;
      await client.play((model) => moveFor(meant, cell, model, chording.get()), { place: cell });
    },
  };
}
