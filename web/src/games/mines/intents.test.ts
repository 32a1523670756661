import { expect, onTestFinished, test } from "vitest";
import { Look, MOST_IDLE_CLICKS } from "../../engine/generated/mines.ts";
import { Clicks } from "./intents.ts";
import { coveredBoard } from "./model.ts";
import { clickChords } from "./settings.ts";

const [NUMBER, FLAG, COVERED] = [0, 1, 2].map((col) => [0, col]);

function begun() {
  const model = coveredBoard({ width: 4, height: 1, mines: 1 }, false);
  model.cells.looks.set([1, Look.FLAGGED]);
  model.standing.safe_left--;
  return model;
}

/** The idle clicks that a move carries after these actions, none of which was accepted. */
function idleAfter(actions, model = begun(), next = model) {
  const clicks = new Clicks();
  for (const [action, cell] of actions) clicks.moveFor(action, cell, model, false);
  return clicks.moveFor("click", COVERED, next, false).idle;
}

test("each idle click counts, and a chord with both buttons counts once", () => {
  const chord = ["chord-after-flag", NUMBER];
  expect(idleAfter([])).toBeUndefined();
  expect(idleAfter([["click", FLAG], chord])).toBe(2);
  expect(idleAfter([["flag", NUMBER], chord])).toBe(1);
  expect(idleAfter([["flag", COVERED], chord])).toBe(2);
  expect(idleAfter(Array(MOST_IDLE_CLICKS + 5).fill(["click", FLAG]))).toBe(MOST_IDLE_CLICKS);
});

test("clicks before the first opening, or on another board, do not count", () => {
  const unopened = coveredBoard({ width: 4, height: 1, mines: 1 }, false);
  expect(idleAfter([["chord", COVERED]], unopened)).toBeUndefined();
  expect(idleAfter([["chord", COVERED]], begun(), begun())).toBeUndefined();
});

test("the left click's chord can be switched off, and a tap's stays", () => {
  const kinds = () =>
    ["click", "tap", "chord"].map((action) => new Clicks().moveFor(action, NUMBER, begun())?.kind);
  expect(kinds()).toEqual(["chord", "chord", "chord"]);
  clickChords.set(false);
  onTestFinished(() => clickChords.set(true));
  expect(kinds()).toEqual([undefined, "chord", "chord"]);
});
