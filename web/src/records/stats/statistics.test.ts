import { expect, test } from "vitest";
import { DECLARED } from "../../engine/generated/registry.ts";
import { spread, tally } from "./statistics.ts";

const game = (won, time_ms, rest = {}) => ({
  won,
  time_ms,
  assisted: false,
  figures: {},
  verdict: null,
  ...rest,
});

test("assisted games set no record and break no streak", () => {
  const figures = tally(
    [
      game(true, 9000, { figures: { bbbv: 20, bbbv_per_s: 2 } }),
      game(true, 1000, { assisted: true, figures: { bbbv_per_s: 9 } }),
      game(true, 7000, { figures: { bbbv: 10, bbbv_per_s: 1 } }),
      game(false, 10, { verdict: "forced" }),
      game(false, 10, { verdict: "worse" }),
      game(true, 8000),
    ],
    DECLARED.mines,
  );
  expect(figures).toMatchObject({ games: 5, assisted: 1, streak: 1, longest: 2, bestTime: 7000 });
  expect(figures.figures.map(({ figure, value }) => [figure.overall.text, value])).toEqual([
    ["Mean 3BV", 15],
    ["Best 3BV/s", 2],
  ]);
  expect(figures.losses.map(({ heading, count }) => [heading.text, count])).toEqual([
    ["Lost to forced guesses", 1],
    ["Lost to worse guesses", 1],
    ["Lost to mistakes", 0],
  ]);
});

test("every time falls in one bin", () => {
  expect(spread([3.5])).toEqual([{ from: 3, to: 4, count: 1 }]);
  expect(spread([11, 12, 31]).map(({ count }) => count)).toEqual([2, 0, 0, 0, 1]);
});

test("a tie is no win, and breaks no streak", () => {
  const games = [game(true, 9000), game(false, 1000, { tied: true }), game(true, 8000)];
  expect(tally(games, DECLARED.memory)).toMatchObject({ ties: 1, streak: 2, times: [9000, 8000] });
});
