import { expect, test } from "vitest";
import { racerText } from "./results.ts";

test("what ranks a winner before the time does is named", () => {
  const racer = { won: true, done: 1, cost: 2, time_ms: 4200 };
  expect(racerText("write", racer)).toMatch(/^2 mistakes, 4\.2/);
  expect(racerText("reflow", racer)).toMatch(/^2 moves, 4\.2/);
});
