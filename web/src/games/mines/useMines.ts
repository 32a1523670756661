import { useState } from "react";
import { showInAddress, useAddress } from "../../address.ts";
import { engine } from "../../engine/engine.ts";
import type { Refusal } from "../../engine/generated/core.ts";
import { type Cell, PRESETS } from "../../engine/generated/mines.ts";
import { Table } from "../../engine/table.ts";
import { announce } from "../../shell/announcer.tsx";
import { useNotice } from "../../shell/notice.tsx";
import { playSound } from "../../shell/sound.ts";
import { counted } from "../../shell/words.ts";
import { Preference } from "../../storage/preference.ts";
import { useSignal, useStore } from "../../store.ts";
import { type Action, moveFor } from "./intents.ts";
import { coveredBoard, type MinesGame, modelling } from "./model.ts";
import { type AskedSize, canPreview, readSize } from "./sizes.ts";
import { spokenResult } from "./speech.ts";

export const chording = new Preference<boolean>("mines-chording", true);

// Outside React, so that a visit to another page does not end the game.
const table = new Table<MinesGame>("mines", modelling, engine);

/** Refusals that everyone is shown. The rest are routine, and only spoken. */
const SHOWN_REFUSALS = ["no-flags-left", "no-deal", "bad-setup", "no-game"];

function startGame(size: AskedSize): Promise<Refusal | null> {
  return table.start(size, canPreview(size) ? coveredBoard(size) : undefined);
}

/** Starts the game that the address asks for, unless it is the one under way. */
function followAddress(query: URLSearchParams): Promise<Refusal | null> | null {
  const current = table.model.get()?.size;
  const asked = readSize(query, current ?? PRESETS.beginner);
  if (JSON.stringify(asked) === JSON.stringify(current)) return null;
  if (!current) {
    // With no game to keep, a refused address leaves the player with a beginner's board.
    const first = canPreview(asked) ? asked : PRESETS.beginner;
    table.model.set(coveredBoard(first));
    if (first !== asked) void startGame(first);
  }
  return startGame(asked);
}

/** The game on the page, and all that a player can do to it. */
export function useMines() {
  const model = useStore(table.model);
  const [notice, showNotice] = useNotice();
  const [waiting, setWaiting] = useState<Cell[]>([]);

  function report(refusal: Refusal | null): void {
    const shown = refusal && SHOWN_REFUSALS.includes(refusal.code);
    showNotice(shown ? refusal.message : undefined);
    if (refusal && !shown) announce(refusal.message);
  }

  useAddress((query) => void followAddress(query)?.then(report));

  useSignal(table.patches, (patch) => {
    const cells = table.model.get()?.cells;
    if (cells) announce(spokenResult(patch, cells));
    const { status } = patch.standing;
    if (status === "won" || status === "lost") playSound(status === "won" ? "win" : "miss");
    else if (patch.move.kind === "flag") playSound("flip");
  });

  return {
    model,
    notice,
    /** Cells clicked while the engine loads. */
    waiting,
    now: table.now,

    /** Returns the refusal, for a form to show beside its fields. */
    async start(size: AskedSize): Promise<Refusal | null> {
      const page = location.pathname;
      const refusal = await startGame(size);
      if (refusal) return refusal;
      report(null);
      if (location.pathname === page) showInAddress(size);
      announce(`New game: ${size.width} by ${size.height}, ${counted(+size.mines, "mine")}.`);
      return null;
    },

    async again(): Promise<void> {
      const refusal = await table.again();
      report(refusal);
      if (!refusal) announce("The same board again, as practice.");
    },

    async act(action: Action, cell: Cell): Promise<void> {
      const early = !engine.isReady;
      if (early) setWaiting((cells) => [...cells, cell]);
      report(await table.play((current) => moveFor(action, cell, current, chording.get())));
      if (early) setWaiting((cells) => cells.filter((other) => other !== cell));
    },

    async toggleSuperman(): Promise<void> {
      report(await table.play(({ standing }) => ({ kind: "superman", on: !standing.superman })));
    },
  };
}
