import { useRef, useState } from "react";
import type { Refusal } from "../../engine/generated/core.ts";
import type { Cell, Patch } from "../../engine/generated/mines.ts";
import { Preference } from "../../lib/preference.ts";
import { useSignal, useStore } from "../../lib/store.ts";
import type { GameClient, Intent } from "../../play/client.ts";
import type { Players } from "../../play/module.ts";
import { announce } from "../../ui/announcer.tsx";
import { useNotice } from "../../ui/notice.tsx";
import { playSound } from "../../ui/sound.ts";
import { type Action, moveFor } from "./intents.ts";
import type { Cells, MinesGame } from "./model.ts";
import { spokenReport, spokenResult } from "./speech.ts";

export const chording = new Preference<boolean>("mines-chording", true);

/** Refusals that come in the course of play are only spoken. Everyone is shown the rest. */
const ROUTINE = [
  "game-over",
  "no-change",
  "off-board",
  "already-open",
  "flagged",
  "not-open",
  "flags-differ",
  "cancelled",
  "no-fair-board",
];

/** The moves of Minesweeper, at any table. */
export function usePlay(table: GameClient<MinesGame>, playable = true, players?: Players) {
  const [notice, showNotice] = useNotice();
  const [flagMode, setFlagMode] = useState(false);

  const unanswered = useRef(0);

  async function play(intent: Intent<MinesGame>): Promise<Refusal | null> {
    unanswered.current++;
    return report(await table.play(intent).finally(() => unanswered.current--));
  }

  function speak(patch: Patch, cells: Cells): void {
    const { by, standing } = patch;
    const other = by === undefined || by === players?.seat ? undefined : players?.names[by];
    // The bot moves faster than speech.
    const byBot = standing.aids.includes("bot") && unanswered.current === 0;
    if (other !== undefined || !playable) announce(spokenReport(patch, cells, other));
    else if (!byBot) announce(spokenResult(patch, cells));
  }

  function report(refusal: Refusal | null): Refusal | null {
    const routine = refusal && ROUTINE.includes(refusal.code);
    showNotice(routine ? undefined : refusal?.message);
    if (routine) announce(refusal.message);
    return refusal;
  }

  useSignal(table.patches, (patch) => {
    const cells = table.model.get()?.cells;
    if (patch.move.kind === "assist" || !cells) return;
    speak(patch, cells);
    const { status } = patch.standing;
    if (status === "won" || status === "lost") playSound(status === "won" ? "win" : "miss");
    else if (patch.move.kind === "flag") playSound("flip");
  });

  return {
    model: useStore(table.model),
    notice,
    report,
    flagMode,
    toggleFlagMode: () => setFlagMode(!flagMode),

    act(action: Action, cell: Cell): Promise<Refusal | null> {
      const meant = flagMode && action === "tap" ? "mark" : action;
      return play((current) => moveFor(meant, cell, current, chording.get()));
    },

    toggleSuperman: () => play(({ standing }) => ({ kind: "superman", on: !standing.superman })),
  };
}
