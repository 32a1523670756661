import { expect, test, vi } from "vitest";
import { dayOf } from "../../lib/days.ts";
import { joined, review } from "../../storage/decks/reviewLog.ts";
import { recordAnswers } from "./recording.ts";

const progress = vi.hoisted(() => new Map());
vi.mock("./forecasts.ts", () => ({ renewForecasts: () => {} }));
vi.mock("../../storage/decks/decks.ts", () => ({ findDeck: async () => ({ origin: "ours" }) }));
vi.mock("../../storage/decks/reviews.ts", () => ({
  reviews: {
    open: async () => progress,
    of: () => ({ get: () => progress }),
    record(_, day, marks) {
      for (const [pair, mark] of marks)
        progress.set(pair, joined(progress.get(pair), { pair, log: [review(day, mark)] }));
    },
  },
}));

const NOW = new Date(2027, 0, 20, 12).getTime();
/** Marks go by the number of days ago. */
const logOf = (marks) =>
  Object.entries(marks)
    .map(([ago, mark]) => review(dayOf(NOW) - Number(ago), mark))
    .reverse();

test.each([
  ["at once", { 0: "waiting", 9: "knew" }, { 0: "relearnt", 9: "knew" }],
  ["after midnight", { 1: "waiting", 9: "knew" }, { 1: "relearnt", 9: "knew" }],
  ["after it was revised", { 2: "knew", 5: "relearnt" }, { 2: "knew", 5: "relearnt" }],
  ["after it was learnt", { 2: "knew", 5: "learnt" }, { 2: "knew", 5: "learnt" }],
  ["while it is new", { 1: "shown" }, { 0: "learnt", 1: "shown" }],
])("a miss that its game puts right %s is no second lapse", async (_, before, after) => {
  progress.set("a", { pair: "a", log: logOf(before) });
  await recordAnswers({ deck: "ours", ids: ["a"] }, ["relearnt"], [], NOW);
  expect(progress.get("a").log).toEqual(logOf(after));
});
