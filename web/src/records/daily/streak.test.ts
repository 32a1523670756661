import { expect, test } from "vitest";
import { dayOfDate } from "../../lib/days.ts";
import { dailyStreak } from "./streak.ts";

const game = (daily: string, played = daily, over = true) => ({
  daily,
  over,
  touched: +new Date(`${played}T12:00`),
});

test("a streak waits for today, and is neither mended late nor kept by an unfinished game", () => {
  const saves = [
    game("2026-12-29"),
    game("2026-12-30", "2027-01-02"),
    game("2026-12-31", "2027-01-01"),
    game("2027-01-01"),
    game("2027-01-01"),
    game("2027-01-02", "2027-01-02", false),
  ];
  const on = (date: string) => dailyStreak(saves, dayOfDate(date));
  expect(["2027-01-01", "2027-01-02", "2027-01-03"].map(on)).toEqual([2, 2, 0]);
});

test.each(["", "today", "2027-02-30", "2027-13-01", "2027-1-1"])("%s is no date", (text) => {
  expect(dayOfDate(text)).toBeNaN();
});
