import { useCallback, useState } from "react";
import { showInAddress, typedNumber, useAddress } from "../../address.ts";
import { engine } from "../../engine/engine.ts";
import type { Refusal } from "../../engine/generated/core.ts";
import {
  LEVELS,
  MAX_PAIRS,
  MAX_PLAYERS,
  MIN_PAIRS,
  type Options,
  type Player,
  type Theme,
} from "../../engine/generated/memory.ts";
import { Table } from "../../engine/table.ts";
import { announce } from "../../shell/announcer.tsx";
import { useNotice } from "../../shell/notice.tsx";
import { playSound } from "../../shell/sound.ts";
import { Store, useSignal, useStore } from "../../store.ts";
import { type Bests, bestsFor, keepBests } from "./bests.ts";
import { faceDownTable, type MemoryGame, modelling } from "./model.ts";
import { ALONE, isTheme, savedOptions, savedTheme } from "./settings.ts";
import { spokenResult } from "./speech.ts";

/** What the player chose for the game on the table. */
export type Choice = { pairs: number; theme: Theme; players: Player[]; options: Options };
type Change = Partial<Omit<Choice, "pairs">> & { pairs?: number | string };
export type Starter = (change: Change) => Promise<Refusal | null>;

// Outside React, so that a visit to another page does not end the game.
const table = new Table<MemoryGame>("memory", modelling, engine);
const chosen = new Store<Choice>({
  pairs: LEVELS.easy,
  theme: savedTheme.get(),
  players: ALONE,
  options: savedOptions.get(),
});

/** Starts a game like the last but for `change`. One that is sure to be accepted does not wait. */
async function startGame(change: Change): Promise<Refusal | null> {
  const { pairs, ...rest } = { ...chosen.get(), ...change };
  const setup = { theme: rest.theme, players: rest.players, ...rest.options };
  const usual = typeof pairs === "number" && pairs >= MIN_PAIRS && pairs <= MAX_PAIRS;
  if (!usual || rest.players.length > MAX_PLAYERS) return table.start({ ...setup, pairs });
  chosen.set({ ...rest, pairs });
  void table.start({ ...setup, pairs }, faceDownTable({ ...setup, pairs }));
  return null;
}

/** Starts the game that the address asks for, unless it is the one under way. */
async function followAddress(query: URLSearchParams): Promise<Refusal | null> {
  const current = chosen.get();
  const pairs = typedNumber(query.get("pairs") ?? `${current.pairs}`);
  const theme = isTheme(query.get("theme")) ? (query.get("theme") as Theme) : current.theme;
  // With no game to keep, a refused address leaves the player with an easy one.
  if (!table.model.get()) void startGame({});
  return pairs === current.pairs && theme === current.theme ? null : startGame({ pairs, theme });
}

/** The game on the page, and all that a player can do to it. */
export function useMemory() {
  const view = useStore(table.model);
  const choice = useStore(chosen);
  const bests = bestsFor(choice.theme, choice.pairs);
  const [notice, showNotice] = useNotice();
  const [bettered, setBettered] = useState<(keyof Bests)[]>([]);

  useAddress((query) => void followAddress(query).then((refusal) => showNotice(refusal?.message)));

  useSignal(table.patches, (patch) => {
    const { event, standing } = patch;
    const current = table.model.get();
    const spoken = current && spokenResult(patch, current);
    if (spoken) announce(spoken);
    if (event === "deal" || event === "hide") return;
    showNotice();
    playSound(standing.status === "over" ? "win" : event);
    if (standing.status === "over") setBettered(keepBests(bests, standing));
  });

  const start: Starter = async (change) => {
    const refusal = await startGame(change);
    if (refusal) return refusal;
    const { pairs, theme } = chosen.get();
    showNotice();
    savedTheme.set(theme);
    showInAddress({ pairs, theme });
    announce(`New game: ${pairs} pairs.`);
    return null;
  };

  // The same function on every render, or each card would be drawn again.
  const flip = useCallback(async (card: number) => {
    const refusal = await table.play(() => ({ kind: "flip", card }));
    if (refusal) announce(refusal.message);
  }, []);

  return { view, choice, notice, bests: useStore(bests), bettered, now: table.now, start, flip };
}
