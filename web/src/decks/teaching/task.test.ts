import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { HomeworkWay } from "../../deck/deckGame.ts";
import type { Pair } from "../../engine/generated/deck.ts";
import { range } from "../../lib/numbers.ts";
import { type Choices, someRows, taskOf } from "./task.ts";

const pairs = range(0, 6).map((row): Pair => [{ text: `q${row}` }, { text: `a${row}` }]);
const source = { title: "Pets", pairs };
const way = { game: "toy", mostAsked: 4, setup: (words) => words } as HomeworkWay;
const asking = (rows: number[]): Choices => ({ way, title: " ", closesAt: null, side: 1, rows });

test("a test has its chosen words first, in the deck's order, and the deck's title if it has none", () => {
  expect(taskOf(source, asking([5, 2]))).toEqual({
    game: "toy",
    title: "Pets",
    closes_at: null,
    setup: { pairs: 2, deck: [2, 5, 0, 1].map((row) => pairs[row]) },
  });
});

test("a test of no words, or of too many, is refused rather than cut short", () => {
  expect(() => taskOf(source, asking([]))).toThrow("at least one word");
  expect(() => taskOf(source, asking([0, 1, 2, 3, 4]))).toThrow("up to 4 words");
});

test("rows picked by chance are as many as were asked for, and all differ", () => {
  const check = fc.property(fc.nat(30), fc.nat(30), (length, count) => {
    const rows = new Set(someRows(length, count).filter((row) => row < length));
    expect(rows.size).toBe(Math.min(length, count));
  });
  fc.assert(check, { seed: 1 });
});
