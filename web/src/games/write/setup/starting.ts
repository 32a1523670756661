import { t } from "@lingui/core/macro";
import { dealtIn, deckSetup, readAlike } from "../../../deck/asDealt.ts";
import { learntSide } from "../../../deck/learning.ts";
import { nextRound, type Round } from "../../../deck/progress/rounds.ts";
import { chooseSitting, newIn } from "../../../deck/progress/sitting.ts";
import type { Refusal } from "../../../engine/generated/core.ts";
import { MAX_PAIRS, type Setup } from "../../../engine/generated/write.ts";
import { refusal } from "../../../engine/transport.ts";
import { showInAddress } from "../../../lib/address.ts";
import { dayOf } from "../../../lib/days.ts";
import { Store } from "../../../lib/store.ts";
import type { SoloGame } from "../../../play/solo.ts";
import { findDeck, type StoredDeck, wholePairs } from "../../../storage/decks/decks.ts";
import { isUnfinished, newestFirst, type Save } from "../../../storage/games/save.ts";
import { PAIRS_IN_A_ROUND } from "../fromDecks.ts";
import type { WriteGame } from "../model.ts";
import { SAMPLE_ID, SAMPLE_PAIRS } from "./sample.ts";

export type Solo = SoloGame<WriteGame>;
export type Way = "practice" | "heard" | "test";

/** With no `deck`, the sample is played. With `pairs`, the schedule chooses them. */
export type Wish = { deck?: string; way: Way; side?: 0 | 1; pairs?: Round["choice"] };

/** What a save keeps beside its record. */
type Extra = { round: Round | null; began: number };

/** The deck whose revision was asked for when nothing in it was waiting. */
export const restingDeck = new Store<string | null>(null);

export const extraOf = (game: { extra?: unknown } | null) => game?.extra as Extra | undefined;

export function wishOf(game: { setup: Setup; extra?: unknown } | null): Wish {
  const [round, { test, heard, side = 1 }] = [extraOf(game)?.round, game?.setup ?? usualSetup()];
  const way = test ? "test" : heard ? "heard" : "practice";
  return { deck: round?.deck, way, side, pairs: round?.choice };
}

/** The page shuffles, so that it can show the first question before the engine has started. */
function inAnyOrder(count: number): Pick<Setup, "deal"> {
  const places = Array.from({ length: count }, Math.random);
  return {
    deal: { order: [...places.keys()].sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0)) },
  };
}

const waySetup = (way: Way) => (way === "practice" ? {} : { [way]: true });

function sampleSetup({ way, side = 1 }: Wish): Setup {
  const pairs = SAMPLE_PAIRS.length;
  const taught = way === "practice" && { new: [...SAMPLE_PAIRS.keys()] };
  const sample = { pairs, deck: SAMPLE_PAIRS, deck_id: SAMPLE_ID, side };
  return { ...sample, ...taught, ...waySetup(way), ...inAnyOrder(pairs) };
}

export const usualSetup = () => sampleSetup({ way: "practice" });

function roundSetup(deck: StoredDeck, { rows }: Round) {
  const pairs = wholePairs(deck);
  return deckSetup(
    deck,
    rows.flatMap((row) => pairs.slice(row, row + 1)),
  );
}

/** An address with a `side` is one that the page has settled, and no longer a link to follow. */
function showWishInAddress({ deck, way, side = 1, pairs }: Wish): void {
  showInAddress(deck ? { deck, side, ...(pairs ? { pairs } : way !== "practice" && { way }) } : {});
}

function chooseRound(deck: StoredDeck, { pairs, way }: Wish): Promise<Round> {
  if (pairs) return chooseSitting(deck, pairs);
  const size = way === "test" ? MAX_PAIRS : PAIRS_IN_A_ROUND;
  return nextRound(deck, size);
}

/** The unfinished games of a deck that were started with the same choice of pairs, newest first. */
async function unfinished(solo: Solo, { deck, pairs }: Wish): Promise<Save[]> {
  return (await solo.store.all())
    .filter((save) => save.game === solo.game && isUnfinished(save))
    .filter((save) => extraOf(save)?.round?.deck === deck && extraOf(save)?.round?.choice === pairs)
    .sort(newestFirst);
}

async function start(solo: Solo, wish: Wish): Promise<Refusal | null> {
  if (!wish.deck) {
    void solo.start(sampleSetup(wish), { round: null, began: Date.now() });
    showWishInAddress(wish);
    return null;
  }
  const deck = await findDeck(wish.deck);
  if (!deck) return refusal("bad-setup", t`That deck is not on this device.`);
  const whole = deckSetup(deck, wholePairs(deck)).deck;
  if (whole.length === 0) return refusal("bad-setup", t`That deck has no whole pair.`);
  const round = await chooseRound(deck, wish);
  const side = (wish.pairs ? undefined : wish.side) ?? learntSide(deck);
  restingDeck.set(round.rows.length === 0 ? wish.deck : null);
  if (round.rows.length > 0) {
    const taught = wish.pairs ? await newIn(deck, round) : [];
    // The log holds all that a stopped sitting of revision showed, so this one takes its place.
    const replaced = wish.pairs ? await unfinished(solo, { ...wish, deck: deck.id }) : [];
    const setup: Setup = {
      ...roundSetup(deck, round),
      ...waySetup(wish.way),
      ...inAnyOrder(round.rows.length),
      side,
      new: taught.flatMap((isNew, row) => (isNew ? [row] : [])),
    };
    const shownBefore = solo.model.get();
    const started = solo.start(setup, { round, began: Date.now() }, whole).then((refused) => {
      if (refused) solo.refusals.emit(refused);
      else for (const save of replaced) void solo.store.remove(save.id);
    });
    // With no preview, the last game stays on screen until the engine has answered.
    if (solo.model.get() === shownBefore) await started;
  }
  showWishInAddress({ ...wish, side });
  return null;
}

/** Starts a game like the last but for `change`. A refusal is shown under the question. */
export async function newGame(solo: Solo, change: Partial<Wish> = {}): Promise<void> {
  const refused = await start(solo, { ...wishOf(solo.current.get()), ...change });
  if (refused) solo.refusals.emit(refused);
}

/** Takes up the game that was left half way, unless its rows have been edited since. */
async function resume(solo: Solo, wish: Wish): Promise<boolean> {
  const [[save], deck] = [await unfinished(solo, wish), await findDeck(wish.deck ?? "")];
  const { round, began = 0 } = extraOf(save ?? null) ?? {};
  if (!save || !deck || !round) return false;
  // Revision goes on only over a reload. Otherwise the log knows better what is waiting.
  if (wish.pairs && (wish.side === undefined || dayOf(began) !== dayOf(Date.now()))) return false;
  const setup = (await solo.store.readRecord(save.id).catch(() => undefined))?.setup as Setup;
  if (!setup || !readAlike(dealtIn(setup), roundSetup(deck, round).deck)) return false;
  const found = wishOf({ setup, extra: save.extra });
  if (wish.side !== undefined && (found.side !== wish.side || found.way !== wish.way)) return false;
  if (wish.way !== "practice" && found.way !== wish.way) return false;
  restingDeck.set(null);
  await solo.resume(save);
  showWishInAddress(found);
  return true;
}

export async function followAddress(solo: Solo, query: URLSearchParams): Promise<Refusal | null> {
  const oneOf = <Value>(name: string, values: Value[]) =>
    values.find((value) => `${value}` === query.get(name));
  const [deck, pairs] = [query.get("deck"), oneOf("pairs", ["due", "all", "hard"] as const)];
  if (deck === null) return null;
  const way = (!pairs && oneOf<Way>("way", ["heard", "test"])) || "practice";
  const wish = { deck, pairs, way, side: oneOf<0 | 1>("side", [0, 1]) };
  const refused = (await resume(solo, wish)) ? null : await start(solo, wish);
  if (refused) showInAddress({});
  return refused;
}
