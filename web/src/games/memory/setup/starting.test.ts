import { expect, test, vi } from "vitest";
import { Signal, Store } from "../../../lib/store.ts";
import { newDeck } from "../../../storage/decks/decks.ts";
import { newGame } from "./starting.ts";

// These two need a page.
vi.mock("../../../engine/tools.ts", () => ({}));
vi.mock("../../../lib/address.ts", () => ({}));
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
