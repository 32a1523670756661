import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Fingers, SLOP } from "./fingers.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const DELAY = 300;

function watched() {
  const seen = { actions: [], longPresses: 0, pans: 0 };
  const fingers = new Fingers({
    cellAt: ({ x }) => [0, Math.floor(x / 30)],
    act: (action, cell) => seen.actions.push([action, cell[1]]),
    pan: () => seen.pans++,
    zoom: (factor) => expect(factor).toBeLessThan(Infinity),
    letGo() {},
    longPressMs: () => DELAY,
    onLongPress: () => seen.longPresses++,
  });
  return { fingers, seen };
}

const anyStep = fc.record({
  pointerId: fc.constantFrom(1, 1, 1, 1, 1, 2, 3),
  kind: fc.constantFrom("move", "move", "up", "up", "up", "cancel"),
  wait: fc.constantFrom(0, 0, 100, DELAY),
  shift: fc.constantFrom(0, 0, 0, 7, -7, 40, -40),
  x: fc.integer({ min: 100, max: 300 }),
  onBoard: fc.constantFrom(true, true, false),
});

test("a cell is acted on by just those touches that were alone and still, as they lift", async () => {
  const outcomes = new Set();
  const holds = (steps) => {
    const { fingers, seen } = watched();
    const down = new Map();
    for (const { pointerId, kind, wait, shift, x, onBoard } of steps) {
      vi.advanceTimersByTime(wait);
      const pointerType = pointerId === 3 ? "pen" : "touch";
      const at = (clientX) => ({ pointerId, pointerType, buttons: 1, clientX, clientY: 0 });
      const touch = down.get(pointerId);
      const wanted = [];
      if (touch) {
        touch.x += shift;
        touch.counts &&= Math.abs(touch.x - touch.from) <= SLOP;
        fingers[kind](at(touch.x));
        if (kind !== "move") down.delete(pointerId);
        const action = Date.now() - touch.since >= DELAY ? "flag" : "tap";
        if (kind === "up" && touch.counts) wanted.push([action, Math.floor(touch.from / 30)]);
        if (kind === "up") outcomes.add(touch.counts ? action : "nothing");
      } else {
        for (const other of down.values()) other.counts = false;
        down.set(pointerId, { from: x, x, since: Date.now(), counts: onBoard && !down.size });
        fingers.down(at(x), onBoard);
      }
      expect(seen.actions.splice(0)).toEqual(wanted);
    }
    fingers.cancel();
  };
  await fc.assert(fc.property(fc.array(anyStep, { maxLength: 30, size: "max" }), holds), {
    seed: 1,
    numRuns: 1000,
  });
  expect(outcomes).toEqual(new Set(["tap", "flag", "nothing"]));
});

const finger = { pointerId: 1, pointerType: "touch", buttons: 1, clientX: 5, clientY: 0 };

test("a long press is felt once, and a finger off the board moves nothing", () => {
  const { fingers, seen } = watched();
  for (const onBoard of [true, false]) {
    fingers.down(finger, onBoard);
    vi.advanceTimersByTime(5 * DELAY);
    if (!onBoard) fingers.move({ ...finger, clientX: 90 });
    fingers.up(finger);
  }
  expect(seen).toEqual({ actions: [["flag", 0]], longPresses: 1, pans: 0 });
});

test("a finger that lifted unseen does not block the next", () => {
  const { fingers, seen } = watched();
  fingers.down({ ...finger, pointerId: 2 }, true);
  fingers.down({ ...finger, isPrimary: true }, true);
  fingers.up(finger);
  expect(seen.actions).toEqual([["tap", 0]]);
});

test("a pen's tip opens, its button flags, and its eraser does nothing", () => {
  const { fingers, seen } = watched();
  for (const buttons of [1, 2, 32]) {
    fingers.down({ ...finger, pointerType: "pen", buttons }, true);
    fingers.up(finger);
  }
  expect(seen.actions.map(([action]) => action)).toEqual(["tap", "flag"]);
});
