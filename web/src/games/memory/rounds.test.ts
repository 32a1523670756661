import { expect, test } from "vitest";
import { afterRound, FRESH, learnt, nextRound, rowsWithAnswers } from "./rounds.ts";

test("missed pairs come back in the next round, and every pair is learnt in the end", () => {
  const rounds = [];
  let study = FRESH;
  for (const missed of [[1, 2, 3], [], [6], []]) {
    rounds.push(nextRound(study, 10, 4));
    study = afterRound(study, rounds.at(-1), missed);
  }
  expect(rounds).toEqual([
    [0, 1, 2, 3],
    [1, 2, 4, 5],
    [3, 6, 7, 8],
    [6, 9, 0, 1],
  ]);
  expect(learnt(study)).toBe(10);
});

test("a row that is not dealt still counts as a right answer", () => {
  const pairs = ["ax", "by", "ay", "az", "ay"].map((row) => [...row].map((text) => ({ text })));
  expect(rowsWithAnswers(pairs, [0, 1])).toEqual(pairs.slice(0, 3));
});
