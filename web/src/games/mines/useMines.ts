import { useState } from "react";
import { engine } from "../../engine/engine.ts";
import type { Refusal } from "../../engine/generated/core.ts";
import { type Cell, PRESETS } from "../../engine/generated/mines.ts";
import { showInAddress } from "../../lib/address.ts";
import { oneOf, Preference } from "../../lib/preference.ts";
import { useSolo } from "../../play/useSolo.ts";
import { announce } from "../../ui/announcer.tsx";
import { counted } from "../../ui/words.ts";
import type { Action } from "./intents.ts";
import { type AskedGame, canPreview, levelOf, readSize } from "./sizes.ts";
import { table } from "./table.ts";
import { usePlay } from "./usePlay.ts";

const lastPreset = new Preference<keyof typeof PRESETS>(
  "mines-level",
  "beginner",
  oneOf(Object.keys(PRESETS)),
);
const lastNoGuess = new Preference<boolean>("mines-no-guess", false);

/** Starts the game that the address asks for, unless it is the one under way. */
async function followAddress(query: URLSearchParams): Promise<Refusal | null> {
  const current = table.current.get()?.setup;
  if (query.size === 0) {
    return current
      ? null
      : table.start({ ...PRESETS[lastPreset.get()], no_guess: lastNoGuess.get() });
  }
  const size = readSize(query, current && canPreview(current) ? current : PRESETS.beginner);
  const asked = { ...size, no_guess: ["1", "true"].includes(query.get("noguess") ?? "") };
  const sameSize = (["width", "height", "mines"] as const).every(
    (key) => size[key] === current?.[key],
  );
  if (sameSize && asked.no_guess === Boolean(current?.no_guess)) return null;
  // With no game to keep, a refused address leaves the player with a beginner's board.
  if (!current && !canPreview(size)) void table.start({ ...asked, ...PRESETS.beginner });
  return table.start(asked);
}

/** The solo game, and all that a player can do to it. */
export function useMines(onNoBoard: () => void) {
  const play = usePlay(table);
  const [waiting, setWaiting] = useState<Cell[]>([]);
  const watchDeal = (refusal: Refusal | null) => refusal?.code === "no-fair-board" && onNoBoard();

  useSolo(table, (query) => void followAddress(query).then(play.report));

  return {
    ...play,
    /** Cells clicked while the engine loads. */
    waiting,

    /** Returns the refusal, for a form to show beside its fields. */
    async start({ no_guess, ...size }: AskedGame): Promise<Refusal | null> {
      const page = location.pathname;
      const refusal = await table.start({ ...size, no_guess });
      if (refusal) return refusal;
      play.report(null);
      const level = levelOf(size);
      if (level !== "custom") lastPreset.set(level);
      lastNoGuess.set(no_guess);
      if (location.pathname === page) showInAddress(no_guess ? { ...size, noguess: 1 } : size);
      announce(`New game: ${size.width} by ${size.height}, ${counted(+size.mines, "mine")}.`);
      return null;
    },

    async again(): Promise<void> {
      if (!play.report(await table.again())) announce("The same board again, as practice.");
    },

    async act(action: Action, cell: Cell): Promise<void> {
      const early = !engine.isReady;
      if (early) setWaiting((cells) => [...cells, cell]);
      watchDeal(await play.act(action, cell));
      if (early) setWaiting((cells) => cells.filter((other) => other !== cell));
    },

    toggleSuperman: () => play.toggleSuperman().then(watchDeal),
  };
}
