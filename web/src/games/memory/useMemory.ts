import { useState } from "react";
import type { Refusal } from "../../engine/generated/core.ts";
import {
  MAX_PAIRS,
  MAX_PLAYERS,
  MIN_PAIRS,
  type Options,
  type Player,
  type Setup,
  type Theme,
} from "../../engine/generated/memory.ts";
import { showInAddress, typedNumber } from "../../lib/address.ts";
import { useSignal, useStore } from "../../lib/store.ts";
import { SoloGame } from "../../play/solo.ts";
import { useSolo } from "../../play/useSolo.ts";
import { decks } from "../../storage/decks.ts";
import { announce } from "../../ui/announcer.tsx";
import { useNotice } from "../../ui/notice.tsx";
import { type Bests, bestsFor, keepBests } from "./bests.ts";
import { faceDownTable, type MemoryGame, modelling } from "./model.ts";
import {
  ALONE,
  isLevel,
  isTheme,
  PLAIN,
  savedOptions,
  savedPairs,
  savedTheme,
  THEME_NAMES,
} from "./settings.ts";
import { dealRound, finishRound, type Round } from "./study.ts";
import { usePlay } from "./usePlay.ts";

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

const isUsual = (pairs: unknown, players: unknown[] = ALONE): pairs is number =>
  Number.isInteger(pairs) &&
  Number(pairs) >= MIN_PAIRS &&
  Number(pairs) <= MAX_PAIRS &&
  players.length <= MAX_PLAYERS;

// Outside React, so that a visit to another page does not end the game. A save keeps its Choice.
export const table = new SoloGame<MemoryGame, Setup>("memory", modelling, {
  preview: (setup) =>
    isUsual(setup.pairs, setup.players) ? faceDownTable({ ...PLAIN, ...setup }) : null,
  levelName({ pairs, theme = "animals", deck, players = ALONE }, choice) {
    const name =
      (choice as Choice | undefined)?.round?.name ?? (deck ? "A shared deck" : THEME_NAMES[theme]);
    return `${name}, ${pairs} pairs${players.length > 1 ? `, ${players.length} players` : ""}`;
  },
});

/** A game from a link or of the day was chosen by nobody, so its setup stands in. */
function currentChoice(): Choice {
  const { setup, extra } = table.current.get() ?? {};
  return {
    pairs: setup?.pairs ?? savedPairs.get(),
    theme: setup?.theme ?? savedTheme.get(),
    players: ALONE,
    options: savedOptions.get(),
    round: null,
    ...(extra as Choice | undefined),
  };
}

const refused = (message: string): Refusal => ({ kind: "refusal", code: "bad-setup", message });

/** Starts a game like the last but for `change`. One that is sure to be accepted does not wait. */
async function startGame(change: Change): Promise<[Refusal | null, Choice]> {
  const before = currentChoice();
  const { pairs, deck = before.round?.deck, ...rest } = { ...before, ...change };
  const plain = { theme: rest.theme, players: rest.players, ...rest.options };
  if (!isUsual(pairs, rest.players))
    return [await table.start({ ...plain, pairs: pairs as never }), before];
  const own = deck ? (await decks.all()).find(({ id }) => id === deck) : undefined;
  if (change.deck && !own) return [refused("That deck is not on this device."), before];
  const dealt = own && dealRound(own, pairs);
  if (dealt && dealt.setup.pairs < MIN_PAIRS)
    return [refused("That deck needs two whole pairs."), before];
  const choice = { ...rest, pairs, round: dealt?.round ?? null };
  void table.start({ ...plain, pairs, ...dealt?.setup }, choice);
  return [null, choice];
}

/** Starts the game that the address asks for, unless it is the one under way. */
async function followAddress(query: URLSearchParams): Promise<Refusal | null> {
  const [current, present] = [currentChoice(), table.current.get() !== null];
  const pairs = typedNumber(query.get("pairs") ?? `${current.pairs}`);
  const theme = isTheme(query.get("theme")) ? (query.get("theme") as Theme) : current.theme;
  const deck = query.get("deck");
  const same =
    pairs === current.pairs && theme === current.theme && deck === (current.round?.deck ?? null);
  // Play on the decks page names no size, and deals afresh, since the deck may have been edited.
  if (present && (query.size === 0 || (same && (!deck || query.has("pairs"))))) return null;
  // With no game to keep, a refused address leaves the player with the usual one.
  if (!present && !isUsual(pairs)) void startGame({});
  const [refusal, choice] = await startGame({ pairs, theme, deck });
  if (!table.current.get()) void startGame({});
  if (deck && !refusal) showInAddress({ pairs: choice.pairs, deck });
  return refusal;
}

/** The solo game, and all that a player can do to it. */
export function useMemory() {
  useStore(table.current);
  const choice = currentChoice();
  const bests = bestsFor(
    `${choice.round?.deck ?? choice.theme}:${choice.round?.rows.length ?? choice.pairs}`,
  );
  const [notice, showNotice] = useNotice();
  const [bettered, setBettered] = useState<(keyof Bests)[]>([]);

  useSolo(
    table,
    (query) => void followAddress(query).then((refusal) => showNotice(refusal?.message)),
  );

  useSignal(table.patches, ({ event, standing }) => {
    if (event !== "deal") showNotice();
    if (standing.status !== "over") return;
    setBettered(keepBests(bests, standing));
    if (choice.round) finishRound(choice.round, standing);
  });

  const start: Starter = async (change) => {
    const [refusal, { pairs, theme, round }] = await startGame(change);
    if (refusal) return refusal;
    showNotice();
    if (isLevel(change.pairs)) savedPairs.set(pairs);
    if (change.theme) savedTheme.set(theme);
    showInAddress(round ? { pairs, deck: round.deck } : { pairs, theme });
    announce(`New game: ${round?.rows.length ?? pairs} pairs.`);
    return null;
  };

  return { ...usePlay(table), choice, notice, bests: useStore(bests), bettered, start };
}
