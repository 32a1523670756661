import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Gestures, LONG_PRESS_MS, SLOP } from "./gestures.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Plays steps of [event, buttons, x, pointer id], or a wait, and returns the actions. */
function perform(pointerType, ...steps) {
  const actions = [];
  const gestures = new Gestures({
    cellAt: ({ x }) => [0, Math.floor(x / 30)],
    act: (action, cell) => actions.push(`${action} ${cell[1]}`),
    pan() {},
    zoom() {},
    letGo() {},
  });
  for (const step of steps) {
    if (step === "wait") vi.advanceTimersByTime(3 * LONG_PRESS_MS);
    else {
      const [event, buttons, clientX = 25, pointerId = 1] = step;
      gestures[event]({ pointerType, pointerId, buttons, clientX, clientY: 0 });
    }
  }
  return actions;
}

test("a click that slips a little acts on the cell that was pressed", () => {
  expect(perform("mouse", ["down", 1], ["move", 1, 25 + SLOP], ["up", 0, 25 + SLOP])).toEqual([
    "tap 0",
  ]);
});

test("a drag that comes back to its start does nothing", () => {
  expect(perform("mouse", ["down", 2], ["move", 2, 90], ["move", 2], ["up", 0])).toEqual([]);
});

test.each([1, 2])("both buttons chord once when %i is held longer", (held) => {
  expect(perform("mouse", ["down", 1], ["move", 3], ["move", held], ["up", 0])).toEqual([
    "chord 0",
  ]);
});

test("a held mouse button is still a click, and a held finger one flag", () => {
  expect(perform("mouse", ["down", 1], "wait", ["up", 0])).toEqual(["tap 0"]);
  expect(perform("touch", ["down", 1], "wait", ["up", 0])).toEqual(["flag 0"]);
});

test("two fingers never act, however still they are", () => {
  const steps = [["down", 1], ["down", 1, 80, 2], "wait", ["up", 0, 80, 2], "wait", ["up", 0]];
  expect(perform("touch", ...steps)).toEqual([]);
});

test("a cancelled touch does nothing", () => {
  expect(perform("touch", ["down", 1], ["cancel", 0], "wait")).toEqual([]);
});
