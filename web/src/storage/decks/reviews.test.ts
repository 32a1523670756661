import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ToyBrowser } from "../../../tests/toyBrowser.ts";
import { MARKS } from "../../engine/generated/revision.ts";
import { joined, review } from "./reviewLog.ts";
import { Reviews } from "./reviews.ts";

function openTab(browser) {
  const tab = browser.openTab();
  return Object.assign(tab, { reviews: new Reviews(tab.device) });
}
const logsIn = async ({ reviews }) =>
  Object.fromEntries([...(await reviews.open("deck"))].map(([id, { log }]) => [id, log]));

test("logs join alike in any order and however often", async () => {
  const one = fc
    .tuple(fc.nat(5), fc.constantFrom(...Object.keys(MARKS)))
    .map(([day, mark]) => ({ pair: "a", log: [review(day, mark)] }));
  await fc.assert(
    fc.property(fc.array(one, { minLength: 1 }), (all) => {
      const whole = all.reduce(joined);
      expect([...all, ...all].reverse().reduce(joined)).toEqual(whole);
      expect(joined(whole, all[0])).toBe(whole);
    }),
    { seed: 1 },
  );
});

test("a day with a lapse stays one", async () => {
  const tab = openTab(new ToyBrowser());
  for (const mark of ["knew", "waiting", "relearnt", "met", "missed"])
    await tab.reviews.record("deck", 9, [
      ["a", mark],
      ["b", "knew"],
    ]);
  expect(await logsIn(tab)).toEqual({ a: [review(9, "relearnt")], b: [review(9, "knew")] });
});

test("a forecast stands only for the log that it was derived from", async () => {
  const browser = new ToyBrowser();
  const { reviews } = openTab(browser);
  const forecast = { pair: "a", log: [review(1, "knew")], forecast: { due: 3 } };
  await reviews.record("deck", 1, [["a", "knew"]]);
  await reviews.merge("deck", [forecast]);
  expect((await openTab(browser).reviews.open("deck")).get("a")).toEqual(forecast);
  await reviews.record("deck", 3, [["a", "knew"]]);
  await reviews.merge("deck", [forecast]);
  expect((await openTab(browser).reviews.open("deck")).get("a").forecast).toBeUndefined();
});

test.each(["full", "blocked", "busy"])(
  "a write that meets a %s database outlives its page",
  async (trouble) => {
    const browser = new ToyBrowser();
    const tab = openTab(browser);
    browser.setTrouble(trouble);
    void tab.reviews.record("deck", 1, [["a", "missed"]]);
    await browser.settle();
    tab.closed = true;
    browser.setTrouble(null);
    const expected = { a: [review(1, "missed")] };
    expect(await logsIn(openTab(browser))).toEqual(expected);
    await browser.settle();
    expect(Object.keys(browser.local)).toEqual([]);
    expect(await logsIn(openTab(browser))).toEqual(expected);
  },
);

test("two tabs that write at once keep each other's reviews", async () => {
  const browser = new ToyBrowser();
  const tabs = [openTab(browser), openTab(browser)];
  await Promise.all(tabs.map(({ reviews }, day) => reviews.record("deck", day, [["a", "knew"]])));
  for (const tab of [...tabs, openTab(browser)])
    expect(await logsIn(tab)).toEqual({ a: [review(0, "knew"), review(1, "knew")] });
});

test("a log that a tab with version 1 of the reviews has sorted by number is put in order", async () => {
  const tab = openTab(new ToyBrowser());
  const log = [review(1, "learnt"), review(2, "knew")];
  await tab.device.reviewDatabase.run((one) =>
    one.put("reviews", { pair: "a", log: log.toReversed() }, ["deck", "a"]),
  );
  expect(await logsIn(tab)).toEqual({ a: log });
});
