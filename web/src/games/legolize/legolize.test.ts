import { expect, test } from "vitest";
import { findRuns, legolize } from "./legolize.ts";

const marked = (text, perLine) =>
  findRuns([...text], perLine)
    .map((inRun, place) => (inRun ? text[place] : "."))
    .join("");

test.each([
  ["ABBBAABA", 3, "........"],
  ["ABBBAABA", 4, ".BBB...."],
  ["AAAAAAAA", 2, "........"],
  ["AAAAAAAA", 3, "AAAAAA.."],
  ["ABBBBCCC", 8, ".BBBBCCC"],
])("%s at %i to a line marks %s", (text, perLine, expected) => {
  expect(marked(text, perLine)).toBe(expected);
});

test("runs that touch each have their own ends", () => {
  const parts = findRuns([..."AAABBBBBBB"], 7).join(" ");
  expect(parts).toBe("first middle last first middle middle last first middle last");
});

test("legolize gives the count asked for, from all the classes", () => {
  const blocks = legolize(1000, ["x", "y", "z"]);
  expect(blocks).toHaveLength(1000);
  expect(new Set(blocks)).toEqual(new Set("xyz"));
});
