import { expect, test } from "vitest";
import { addressUnderWay } from "./underWay.ts";

const save = (id, touched, parts = {}) => ({ id, game: "mines", played: true, touched, ...parts });

test("a card leads to the newest unfinished game, whatever has been played since", () => {
  const later = [
    save("daily", 3, { over: true }),
    save("blank", 4, { played: false }),
    save("damaged", 5, { aside: true }),
    save("other", 6, { game: "memory", paused: true }),
  ];
  const all = [save("old", 1), save("left", 2), ...later];
  expect(addressUnderWay(all, "mines")).toBe("/mines?save=left");
  expect(addressUnderWay(all, "memory")).toBe("/memory?save=other&paused=1");
  expect(addressUnderWay(later, "mines")).toBeUndefined();
});
