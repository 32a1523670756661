import { expect, test } from "vitest";
import { missingWrite } from "./journal.ts";

const write = (from: number, ...parts: string[]) => ({ save: parts.at(-1), from, parts });

test("writes that reached the database, or whose game is deleted, are not made again", () => {
  expect(missingWrite(["head", "a", "b"], [write(0, "head"), write(1, "a")])).toBeNull();
  expect(missingWrite([], [write(2, "b")])).toBeNull();
});

test("lost writes are joined into one, with the latest save", () => {
  expect(missingWrite(["head", "a"], [write(1, "a"), write(2, "b"), write(3, "c")])).toEqual({
    ...write(2, "b", "c"),
    forked: false,
  });
  expect(missingWrite([], [write(0, "head"), write(1, "a")])).toEqual({
    ...write(0, "head", "a"),
    forked: false,
  });
});

test("a game that another tab has played on is copied whole, without that tab's moves", () => {
  expect(missingWrite(["head", "a", "x", "y"], [write(2, "b")])).toEqual({
    ...write(0, "head", "a", "b"),
    forked: true,
  });
});
