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
import { decks } from "../../storage/decks.ts";
import { Store, useSignal, useStore } from "../../store.ts";
import { readAloud, readsEachFlip } from "./aloud.ts";
import { type Bests, bestsFor, keepBests } from "./bests.ts";
import { faceDownTable, type MemoryGame, modelling } from "./model.ts";
import { ALONE, isTheme, savedOptions, savedTheme } from "./settings.ts";
import { spokenResult } from "./speech.ts";
import { dealRound, finishRound, type Round } from "./study.ts";

/** What the player chose for the game on the table. A `round` of their own deck replaces the theme. */
export type Choice = {
  pairs: number;
  theme: Theme;
  players: Player[];
  options: Options;
  round: Round | null;
};
type Change = Partial<Omit<Choice, "pairs" | "round">> & {
  pairs?: number | string;
  deck?: string | null;
};
export type Starter = (change: Change) => Promise<Refusal | null>;

// Outside React, so that a visit to another page does not end the game.
const table = new Table<MemoryGame>("memory", modelling, engine);
const chosen = new Store<Choice>({
  pairs: LEVELS.easy,
  theme: savedTheme.get(),
  players: ALONE,
  round: null,
  options: savedOptions.get(),
});

const refused = (message: string): Refusal => ({ kind: "refusal", code: "bad-setup", message });

/** Starts a game like the last but for `change`. One that is sure to be accepted does not wait. */
async function startGame(change: Change): Promise<Refusal | null> {
  const { pairs, deck = chosen.get().round?.deck, ...rest } = { ...chosen.get(), ...change };
  const plain = { theme: rest.theme, players: rest.players, ...rest.options };
  const usual = typeof pairs === "number" && pairs >= MIN_PAIRS && pairs <= MAX_PAIRS;
  if (!usual || rest.players.length > MAX_PLAYERS) return table.start({ ...plain, pairs });
  const own = deck ? (await decks.all()).find(({ id }) => id === deck) : undefined;
  if (deck && !own && change.deck) return refused("That deck is not on this device.");
  const dealt = own && dealRound(own, pairs);
  if (dealt && dealt.setup.pairs < MIN_PAIRS) return refused("That deck needs two whole pairs.");
  const setup = { ...plain, pairs, ...dealt?.setup };
  chosen.set({ ...rest, pairs, round: dealt?.round ?? null });
  void table.start(setup, faceDownTable(setup));
  return null;
}

/** Starts the game that the address asks for, unless it is the one under way. */
async function followAddress(query: URLSearchParams): Promise<Refusal | null> {
  const current = chosen.get();
  const pairs = typedNumber(query.get("pairs") ?? `${current.pairs}`);
  const theme = isTheme(query.get("theme")) ? (query.get("theme") as Theme) : current.theme;
  const deck = query.get("deck");
  const same =
    pairs === current.pairs && theme === current.theme && deck === (current.round?.deck ?? null);
  const untouched = deck && table.model.get()?.standing.status !== "playing";
  if (table.model.get() && (query.size === 0 || (same && !untouched))) return null;
  const refusal = startGame({ pairs, theme, deck });
  // With no game to keep, a refused address leaves the player with an easy one.
  await decks.all();
  if (!table.model.get())
    table.model.set(faceDownTable({ ...current.options, pairs: current.pairs }));
  if ((await refusal) && table.model.get()?.standing.par === 0) void startGame({ deck: null });
  return refusal;
}

/** The game on the page, and all that a player can do to it. */
export function useMemory() {
  const view = useStore(table.model);
  const choice = useStore(chosen);
  const bests = bestsFor(
    `${choice.round?.deck ?? choice.theme}:${choice.round?.rows.length ?? choice.pairs}`,
  );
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
    const face = current?.cards[patch.flipped.at(-1) ?? -1]?.face;
    if (face && readsEachFlip.get()) readAloud(face);
    if (standing.status !== "over") return;
    setBettered(keepBests(bests, standing));
    if (choice.round) finishRound(choice.round, standing);
  });

  const start: Starter = async (change) => {
    const refusal = await startGame(change);
    if (refusal) return refusal;
    const { pairs, theme, round } = chosen.get();
    showNotice();
    savedTheme.set(theme);
    showInAddress(round ? { pairs, deck: round.deck } : { pairs, theme });
    announce(`New game: ${round?.rows.length ?? pairs} pairs.`);
    return null;
  };

  // The same function on every render, or each card would be drawn again.
  const flip = useCallback(async (card: number) => {
    const refusal = await table.play(() => ({ kind: "flip", card }));
    if (refusal) announce(refusal.message);
  }, []);

  return { view, choice, notice, bests: useStore(bests), bettered, now: table.now, start, flip };
}
