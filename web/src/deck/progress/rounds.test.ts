import { expect, test } from "vitest";
import { afterRound, nextRound, rowsWithAnswers } from "./rounds.ts";

test("missed pairs come back, every pair is learnt in the end, and a learnt deck stays so", () => {
  const rounds = [];
  let study = { learnt: [], again: [] };
  for (const missed of ["123", "", "6", "", "", ""]) {
    const round = nextRound(study, [..."0123456789"], 4);
    study = afterRound(study, round, [...missed]);
    rounds.push(round.join(""));
  }
  expect(rounds).toEqual(["0123", "1245", "3678", "6901", "2453", "7869"]);
  expect(study.learnt).toHaveLength(10);
});

test("progress follows the pairs when rows are added, moved and deleted", () => {
  const study = { learnt: [..."ab"], again: [..."cd"] };
  expect(nextRound(study, [..."xdbea"], 4)).toEqual([..."dxea"]);
});

test("a row that is not dealt still counts as a right answer", () => {
  const pairs = ["ax", "by", "ay", "az", "ay"].map((row) => [...row].map((text) => ({ text })));
  expect(rowsWithAnswers(pairs, [0, 1])).toEqual(pairs.slice(0, 3));
});
