import { useState } from "react";
import { showInAddress, useAddress } from "../../address.ts";
import { engine } from "../../engine/engine.ts";
import type { Refusal } from "../../engine/generated/core.ts";
import { type Cell, PRESETS } from "../../engine/generated/mines.ts";
import { announce } from "../../shell/announcer.tsx";
import { useNotice } from "../../shell/notice.tsx";
import { playSound } from "../../shell/sound.ts";
import { counted } from "../../shell/words.ts";
import { Preference } from "../../storage/preference.ts";
import { useSignal, useStore } from "../../store.ts";
import { type Action, moveFor } from "./intents.ts";
import { coveredBoard } from "./model.ts";
import { type AskedGame, canPreview, readSize } from "./sizes.ts";
import { spokenResult } from "./speech.ts";
import { table } from "./table.ts";

export const chording = new Preference<boolean>("mines-chording", true);

/** Refusals that everyone is shown. The rest are routine, and only spoken. */
const SHOWN_REFUSALS = ["no-flags-left", "no-deal", "bad-setup", "no-game"];

function startGame({ no_guess, ...size }: AskedGame): Promise<Refusal | null> {
  const preview = canPreview(size) ? coveredBoard(size, no_guess) : undefined;
  return table.start({ ...size, no_guess }, preview);
}

/** Starts the game that the address asks for, unless it is the one under way. */
function followAddress(query: URLSearchParams): Promise<Refusal | null> | null {
  const current = table.model.get();
  if (current && query.size === 0) return null;
  const size = readSize(query, current?.size ?? PRESETS.beginner);
  const no_guess = ["1", "true"].includes(query.get("noguess") ?? "");
  const sameSize = JSON.stringify(size) === JSON.stringify(current?.size);
  if (sameSize && no_guess === current?.no_guess) return null;
  if (!current) {
    // With no game to keep, a refused address leaves the player with a beginner's board.
    const first = canPreview(size) ? size : PRESETS.beginner;
    table.model.set(coveredBoard(first, no_guess));
    if (first !== size) void startGame({ ...first, no_guess });
  }
  return startGame({ ...size, no_guess });
}

/** The game on the page, and all that a player can do to it. */
export function useMines(onNoBoard: () => void) {
  const model = useStore(table.model);
  const [notice, showNotice] = useNotice();
  const [waiting, setWaiting] = useState<Cell[]>([]);

  function report(refusal: Refusal | null): void {
    if (refusal?.code === "no-fair-board") onNoBoard();
    const shown = refusal && SHOWN_REFUSALS.includes(refusal.code);
    showNotice(shown ? refusal.message : undefined);
    if (refusal && !shown) announce(refusal.message);
  }

  useAddress((query) => void followAddress(query)?.then(report));

  useSignal(table.patches, (patch) => {
    const cells = table.model.get()?.cells;
    if (patch.move.kind === "assist") return;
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
    async start({ no_guess, ...size }: AskedGame): Promise<Refusal | null> {
      const page = location.pathname;
      const refusal = await startGame({ ...size, no_guess });
      if (refusal) return refusal;
      report(null);
      if (location.pathname === page) showInAddress(no_guess ? { ...size, noguess: 1 } : size);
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
