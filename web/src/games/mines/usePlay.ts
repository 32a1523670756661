import { useState } from "react";
import type { Refusal } from "../../engine/generated/core.ts";
import type { Cell } from "../../engine/generated/mines.ts";
import type { Table } from "../../engine/table.ts";
import { Preference } from "../../storage/preference.ts";
import { useSignal, useStore } from "../../store.ts";
import { announce } from "../../ui/announcer.tsx";
import { useNotice } from "../../ui/notice.tsx";
import { playSound } from "../../ui/sound.ts";
import { type Action, moveFor } from "./intents.ts";
import type { MinesGame } from "./model.ts";
import { spokenResult } from "./speech.ts";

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
export function usePlay(table: Table<MinesGame>) {
  const [notice, showNotice] = useNotice();
  const [flagMode, setFlagMode] = useState(false);

  function report(refusal: Refusal | null): Refusal | null {
    const routine = refusal && ROUTINE.includes(refusal.code);
    showNotice(routine ? undefined : refusal?.message);
    if (routine) announce(refusal.message);
    return refusal;
  }

  useSignal(table.patches, (patch) => {
    const cells = table.model.get()?.cells;
    if (patch.move.kind === "assist" || !cells) return;
    announce(spokenResult(patch, cells));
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

    async act(action: Action, cell: Cell): Promise<Refusal | null> {
      const meant = flagMode && action === "tap" ? "mark" : action;
      return report(await table.play((current) => moveFor(meant, cell, current, chording.get())));
    },

    async toggleSuperman(): Promise<Refusal | null> {
      return report(
        await table.play(({ standing }) => ({ kind: "superman", on: !standing.superman })),
      );
    },
  };
}
