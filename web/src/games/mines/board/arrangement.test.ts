import { expect, test } from "vitest";
import { arrange } from "./arrangement.ts";
import { rememberedCell, startingCell } from "./zoom.ts";

test.each([
  [390, 844, 30, 16, "turned tight"],
  [360, 640, 30, 16, "turned tight"],
  [844, 390, 30, 16, "tight"],
  [844, 390, 16, 30, "turned tight"],
  [390, 844, 16, 16, ""],
  [360, 640, 16, 16, "tight"],
  [320, 568, 9, 9, ""],
  [390, 844, 10, 6, ""],
  [390, 844, 1000, 10, "huge"],
  [768, 1024, 30, 16, ""],
  [1280, 720, 16, 30, ""],
])("on a screen of %i×%i, a board of %i×%i is '%s'", (across, down, width, height, expected) => {
  const found = arrange({ width: across, height: down }, across > down, { width, height });
  const names = (["turned", "tight", "huge"] as const).filter((name) => found[name]);
  expect(names.join(" ")).toBe(expected);
});

test("a board that must scroll does so one way if it can", () => {
  expect(startingCell({ width: 336, height: 400 }, 16, 30, true)).toBe(21);
  expect(startingCell({ width: 336, height: 400 }, 100, 100, true)).toBe(30);
});

test("a size chosen elsewhere neither overflows a board that fits nor is too small to hit", () => {
  const chosen = (cell: number) => ({ cell, scrolledOn: "there" });
  expect(rememberedCell(chosen(60), "there", 40, true)).toBe(60);
  expect(rememberedCell(chosen(60), "here", 40, true)).toBe(40);
  expect(rememberedCell(chosen(25), "here", 40, true)).toBe(25);
  expect(rememberedCell(chosen(2), "here", 40, true)).toBe(20);
  expect(rememberedCell(chosen(45), "here", 3, true)).toBe(45);
  expect(rememberedCell(chosen(2), "there", 1, false)).toBe(8);
});
