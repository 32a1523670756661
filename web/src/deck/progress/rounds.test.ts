import { beforeEach, expect, test, vi } from "vitest";
import { newDeck } from "../../storage/decks/decks.ts";
import { review } from "../../storage/decks/reviewLog.ts";
import { nextRound, playedPairs } from "./rounds.ts";

const kept = vi.hoisted(() => ({ games: [], progress: new Map(), settings: {} }));
vi.mock("../../storage/games/saves.ts", () => ({ saves: { all: async () => kept.games } }));
vi.mock("../../storage/decks/reviews.ts", () => ({ reviews: { open: async () => kept.progress } }));
vi.stubGlobal("localStorage", { getItem: (key) => kept.settings[key] ?? null });
beforeEach(() => void Object.assign(kept, { games: [], progress: new Map(), settings: {} }));

const deckOf = (ids) => ({
  ...newDeck({ pairs: [...ids].map((text) => [{ text }, { text }]) }),
  id: "ours",
  origin: "origin",
  pair_ids: [...ids],
});
const deal = (deck) => nextRound(deck, 4);

function finish(round, missed, level = "deck:ours+4") {
  const to_repeat = missed && [...missed].map((id) => round.ids.indexOf(id));
  const summary = { assisted: true, to_repeat: missed === "" ? [] : to_repeat };
  kept.games.push({ level, touched: kept.games.length, extra: { round }, summary });
}

test("rounds move on with no reviews, missed pairs come back, and then the longest unseen", async () => {
  const deck = deckOf("0123456789");
  const rounds = [];
  for (const missed of ["123", "", "6", "", "", ""]) {
    const round = await deal(deck);
    finish(round, missed);
    rounds.push(round.ids.join(""));
  }
  expect(rounds).toEqual(["0123", "1245", "3678", "6901", "2453", "7869"]);
  expect([...(await playedPairs(deck)).values()]).toEqual(Array(10).fill(false));
});

test("progress follows the pairs when rows are added, moved and deleted, and keeps to its deck", async () => {
  finish(await deal(deckOf("abcd")), "cd");
  finish(await deal(deckOf("xe")), "", "deck:other+2");
  expect((await deal(deckOf("xdbea"))).ids).toEqual([..."dxea"]);
});

test("a pair that was only reviewed has been played, and comes back if it was missed", async () => {
  kept.progress.set("a", { log: [review(9, "knew")] }).set("e", { log: [review(9, "missed")] });
  expect((await deal(deckOf("abcdef"))).ids).toEqual([..."ebcd"]);
});

test("progress that a setting kept still counts with no reviews and no games, and play goes on from it", async () => {
  const value = { learnt: [..."ba"], again: [..."c"] };
  kept.settings["tilenook:deck-rounds:origin"] = JSON.stringify({ version: 1, value });
  const deck = deckOf("abcdef");
  const round = await deal(deck);
  expect(round.ids).toEqual([..."cdef"]);
  finish(round, "");
  expect((await deal(deck)).ids).toEqual([..."bacd"]);
});

test("a game whose summary names no rows to repeat was played all the same", async () => {
  finish(await deal(deckOf("abcdef")), undefined);
  expect((await deal(deckOf("abcdef"))).ids).toEqual([..."efab"]);
});
