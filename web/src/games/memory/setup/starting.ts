import { plural, t } from "@lingui/core/macro";
import { dealtIn, deckSetup, readAlike } from "../../../deck/asDealt.ts";
import { nextRound, type Round, roundOf } from "../../../deck/progress/rounds.ts";
import type { Refusal } from "../../../engine/generated/core.ts";
import {
  MAX_PAIRS,
  MAX_PLAYERS,
  MIN_PAIRS,
  type Options,
  type Player,
  type Setup,
  type Theme,
} from "../../../engine/generated/memory.ts";
import { refusal } from "../../../engine/transport.ts";
import { showInAddress } from "../../../lib/address.ts";
import { typedNumber } from "../../../lib/numbers.ts";
import type { SoloGame } from "../../../play/solo.ts";
import { findDeck, type StoredDeck, wholePairs } from "../../../storage/decks/decks.ts";
import { isUnfinished, newestFirst } from "../../../storage/games/save.ts";
import { announce } from "../../../ui/access/announcer.tsx";
import type { MemoryGame } from "../model.ts";
import { ALONE, isLevel, isTheme, savedOptions, savedPairs, savedTheme } from "./settings.ts";

export type Solo = SoloGame<MemoryGame>;

/** What the player chose. A save keeps it. A `round` of their own deck replaces the theme. */
export type Choice = {
  pairs: number;
  theme: Theme;
  match: boolean;
  players: Player[];
  options: Options;
  round: Round | null;
};
type Change = Partial<Omit<Choice, "pairs" | "round">> & {
  pairs?: number | string;
  deck?: string | null;
};
export type Starter = (change: Change) => Promise<Refusal | null>;

export const isSureToStart = (pairs: unknown, players: unknown[] = ALONE): pairs is number =>
  Number.isInteger(pairs) &&
  Number(pairs) >= MIN_PAIRS &&
  Number(pairs) <= MAX_PAIRS &&
  players.length <= MAX_PLAYERS;

/** A game from a link or of the day was chosen by nobody, so its setup stands in. */
export function choiceOf(game: { setup: Setup; extra?: unknown } | null): Choice {
  return {
    pairs: game?.setup?.pairs ?? savedPairs.get(),
    theme: game?.setup?.theme ?? savedTheme.get(),
    match: game?.setup?.match ?? false,
    players: ALONE,
    options: savedOptions.get(),
    round: null,
    ...(game?.extra as Choice | undefined),
  };
}

function setupOf({ pairs, theme, match, players, options }: Omit<Choice, "round">): Setup {
  return { pairs, theme, players, ...options, ...(match && { match }) };
}

function roundSetup(deck: StoredDeck, { rows }: Round) {
  const pairs = wholePairs(deck);
  return deckSetup(
    deck,
    rows.flatMap((row) => pairs.slice(row, row + 1)),
  );
}

export const usualSetup = () => setupOf(choiceOf(null));

/** Starts a game like the last but for `change`. One that is sure to be accepted does not wait. */
async function startLikeLast(solo: Solo, change: Change): Promise<Refusal | Choice> {
  const before = choiceOf(solo.current.get());
  const { pairs, deck: deckId = before.round?.deck, ...rest } = { ...before, ...change };
  if (!isSureToStart(pairs, rest.players))
    return (await solo.start(setupOf({ ...rest, pairs: pairs as never }))) ?? before;
  const deck = deckId ? await findDeck(deckId) : undefined;
  if (change.deck && !deck) return refusal("bad-setup", t`That deck is not on this device.`);
  const round = deck ? await nextRound(deck, pairs) : null;
  if (round && round.rows.length < MIN_PAIRS)
    return refusal("bad-setup", t`That deck needs two whole pairs.`);
  const choice = { ...rest, pairs, round };
  const setup = { ...setupOf(choice), ...(deck && round && roundSetup(deck, round)) };
  void solo.start(setup, choice, deck && deckSetup(deck, wholePairs(deck)).deck);
  return choice;
}

function showChoiceInAddress({ pairs, theme, match, round }: Choice): void {
  showInAddress({
    pairs,
    ...(round ? { deck: round.deck } : { theme }),
    ...(match && { match: 1 }),
  });
}

/** Starts a game that the player has chosen. Gives the refusal, for a form to show. */
export async function startGame(solo: Solo, change: Change): Promise<Refusal | null> {
  const choice = await startLikeLast(solo, change);
  if ("code" in choice) return choice;
  if (isLevel(change.pairs)) savedPairs.set(choice.pairs);
  if (change.theme) savedTheme.set(choice.theme);
  showChoiceInAddress(choice);
  const pairs = choice.round?.rows.length ?? choice.pairs;
  announce(t`New game: ${plural(pairs, { one: "# pair", other: "# pairs" })}.`);
  return null;
}

/** Starts a game from a button that has no form, so a refusal is shown under the table. */
export async function newGame(solo: Solo, change: Change = {}): Promise<void> {
  solo.refusals.emit(await startGame(solo, change));
}

/** Takes up a deck's round that is under way, unless its rows have been edited since. */
async function resumeRound(
  solo: Solo,
  deckId: string,
  match: boolean,
): Promise<Choice | undefined> {
  const [save] = (await solo.store.all())
    .filter((save) => save.game === solo.game && save.played && roundOf(save)?.deck === deckId)
    .filter((save) => Boolean((save.extra as Choice).match) === match)
    .sort(newestFirst);
  const [deck, choice] = [await findDeck(deckId), save?.extra as Choice | undefined];
  if (!save || !isUnfinished(save) || !deck || !choice?.round) return undefined;
  const record = await solo.store.readRecord(save.id).catch(() => undefined);
  const dealt = record && dealtIn(record.setup as Setup);
  if (!dealt || !readAlike(dealt, roundSetup(deck, choice.round).deck)) return undefined;
  await solo.resume(save);
  return choice;
}

export async function followAddress(solo: Solo, query: URLSearchParams): Promise<Refusal | null> {
  const current = choiceOf(solo.current.get());
  const pairs = typedNumber(query.get("pairs") ?? `${current.pairs}`);
  const theme = isTheme(query.get("theme")) ? (query.get("theme") as Theme) : current.theme;
  const deck = query.get("deck");
  const match = query.get("match") === "1";
  const same =
    pairs === current.pairs &&
    theme === current.theme &&
    match === current.match &&
    deck === (current.round?.deck ?? null);
  // Play on the decks page names a deck and no size.
  const isPlayOnDeck = deck !== null && !query.has("pairs");
  if (solo.hasGame && same && !isPlayOnDeck) return null;
  // With no game to keep, a refused address leaves the player with the usual one.
  if (!solo.hasGame && !isSureToStart(pairs)) void solo.start(usualSetup());
  const resumed = isPlayOnDeck ? await resumeRound(solo, deck, match) : undefined;
  // An address names no players, so those of the last game are not asked for.
  const asked = { pairs, theme, deck, match, players: ALONE };
  const choice = resumed ?? (await startLikeLast(solo, asked));
  if ("code" in choice) return choice;
  if (deck) showChoiceInAddress(choice);
  return null;
}
