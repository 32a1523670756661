import { expect, test, vi } from "vitest";
import { followAddress, newGame, openPuzzle } from "./starting.ts";

vi.mock("../../lib/address.ts", () => ({ showInAddress() {} }));

/** Puzzle 1 is on screen. The tries are listed oldest first. */
function onThePath(status, ...tries) {
  const common = { game: "reflow", level: "path", played: true };
  const saves = tries.map((parts, id) => ({ ...common, id, touched: id, ...parts }));
  const done = [];
  const solo = {
    game: "reflow",
    current: { get: () => ({ setup: { puzzle: 1 } }) },
    model: { get: () => ({ standing: { status } }) },
    store: { all: async () => saves, readRecord: async (id) => ({ setup: tries[id] }) },
    start: async ({ puzzle }) => void done.push(`start ${puzzle}`),
    resume: async ({ puzzle }) => void done.push(`resume ${puzzle}`),
  };
  return { solo, done };
}

test.each([
  ["the path", (solo) => openPuzzle(solo, 2)],
  ["its address", (solo) => followAddress(solo, new URLSearchParams("puzzle=2"))],
  ["the puzzle before it", newGame],
])("a half-played puzzle goes on when it is reached from %s", async (_, reach) => {
  const { solo, done } = onThePath("won", { puzzle: 2 }, { puzzle: 3 }, { puzzle: 1, over: true });
  await reach(solo);
  await new Promise(setImmediate);
  expect(done).toEqual(["resume 2"]);
});

test("a puzzle starts afresh on request, or if it has been solved since", async () => {
  const { solo, done } = onThePath(
    "playing",
    { puzzle: 2 },
    { puzzle: 2, over: true },
    { puzzle: 1 },
  );
  newGame(solo);
  await openPuzzle(solo, 2);
  expect(done).toEqual(["start 1", "start 2"]);
});
