import { expect, test } from "vitest";
import { DECLARED } from "../../engine/generated/registry.ts";
import { sortedBy, spread, tally } from "./statistics.ts";

const game = (won, time_ms, rest = {}) => ({
  id: `${time_ms}`,
  summary: { won, time_ms, assisted: false, figures: {}, verdict: null, ...rest },
});

test("assisted games set no record and break no streak", () => {
  const figures = tally(
    [
      game(true, 9000, { figures: { bbbv: 20, bbbv_per_s: 2 } }),
      game(true, 1000, { assisted: true, figures: { bbbv_per_s: 9 } }),
      game(true, 7000, { figures: { bbbv: 10, chords: 3, bbbv_per_s: 1 } }),
      game(false, 10, { verdict: "forced", figures: { bbbv: 90 } }),
      game(false, 10, { verdict: "worse" }),
      game(true, 8000),
    ],
    DECLARED.mines,
  );
  expect(figures).toMatchObject({ games: 5, assisted: 1, streak: 1, longest: 2 });
  expect(figures.bestTime).toEqual({ value: 7000, game: "7000" });
  expect(figures.figures.map(({ heading, value, game }) => [heading.text, value, game])).toEqual([
    ["Mean 3BV of wins", 15, undefined],
    ["Best 3BV/s", 2, "9000"],
  ]);
  expect(figures.losses.map(({ heading, count }) => [heading.text, count])).toEqual([
    ["Lost to forced guesses", 1],
    ["Lost to worse guesses", 1],
    ["Lost to mistakes", 0],
  ]);
});

test("sorting puts the wins that count first, and of equals the earlier", () => {
  const games = [
    game(true, 5, { figures: { efficiency: 80 } }),
    game(false, 1, { figures: { efficiency: 200 } }),
    game(true, 7, { figures: { efficiency: 120, flagless_ms: 7 } }),
    game(true, 2, { figures: { efficiency: 300, flagless_ms: 2 }, assisted: true }),
    game(true, 4, { figures: { efficiency: 80 } }),
  ];
  const order = (measure) =>
    sortedBy(measure, games)
      .map(({ id }) => id)
      .join("");
  expect(order(undefined)).toBe("42715");
  expect(order({ id: "time", better: "lower" })).toBe("45721");
  expect(order({ id: "efficiency", better: "higher" })).toBe("75421");
  expect(order({ id: "flagless_ms", better: "lower" })).toBe("74215");
});

test("every time falls in one bin", () => {
  expect(spread([3.5])).toEqual([{ from: 3, to: 4, count: 1 }]);
  expect(spread([11, 12, 31]).map(({ count }) => count)).toEqual([2, 0, 0, 0, 1]);
});

test("a tie is no win, and breaks no streak", () => {
  const games = [game(true, 9000), game(false, 1000, { tied: true }), game(true, 8000)];
  expect(tally(games, DECLARED.memory)).toMatchObject({ ties: 1, streak: 2, times: [9000, 8000] });
});
