import { expect, test } from "vitest";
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
  const figures = tally([
    game(true, 9000, { figures: { "3BV": 20, "3BV/s": 2 } }),
    game(true, 1000, { assisted: true, figures: { "3BV/s": 9 } }),
    game(true, 7000, { figures: { "3BV": 10, "3BV/s": 1 } }),
    game(false, 10, { verdict: "forced" }),
    game(false, 10, { verdict: "worse" }),
    game(true, 8000),
  ]);
  expect(figures).toMatchObject({ games: 5, assisted: 1, streak: 1, longest: 2, bestTime: 7000 });
  expect(figures).toMatchObject({ bests: [["3BV/s", 2]], meanBbbv: 15, forced: 1, mistakes: 1 });
});

test("every time falls in one bin", () => {
  expect(spread([3.5])).toEqual([{ from: 3, to: 4, count: 1 }]);
  expect(spread([11, 12, 31]).map(({ count }) => count)).toEqual([2, 0, 0, 0, 1]);
});
