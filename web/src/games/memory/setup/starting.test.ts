import { expect, test, vi } from "vitest";
import { Signal, Store } from "../../../lib/store.ts";
import { newDeck } from "../../../storage/decks/decks.ts";
import { followAddress, newGame } from "./starting.ts";

// These three need a page.
vi.mock("../../../ui/access/announcer.tsx", () => ({ announce() {} }));
vi.mock("../../../engine/tools.ts", () => ({}));
vi.mock("../../../lib/address.ts", () => ({ showInAddress() {} }));
vi.mock("../../../storage/decks/decks.ts", async (original) => ({
  ...(await original()),
  findDeck: async () => newDeck({ name: "Emptied" }),
}));

test("a new game on a deck that has since lost its pairs says why it cannot start", async () => {
  const current = new Store({ setup: { pairs: 6 }, extra: { round: { deck: "a", rows: [0, 1] } } });
  const solo = { current, refusals: new Signal(), start: vi.fn() };
  const shown = vi.fn();
  solo.refusals.subscribe(shown);
  await newGame(solo);
  expect(solo.start).not.toHaveBeenCalled();
  expect(shown).toHaveBeenCalledWith(expect.objectContaining({ code: "bad-setup" }));
});

test("a new game keeps the computer, but a game that an address asks for is played alone", async () => {
  const players = [
    { kind: "person", seat: 0 },
    { kind: "computer", strength: "perfect" },
  ];
  const current = new Store({ setup: { pairs: 6 }, extra: { players } });
  const solo = { current, hasGame: true, refusals: new Signal(), start: vi.fn() };
  await newGame(solo);
  await followAddress(solo, new URLSearchParams("match=1"));
  expect(solo.start.mock.calls.map(([setup]) => setup.players)).toEqual([players, [players[0]]]);
});
