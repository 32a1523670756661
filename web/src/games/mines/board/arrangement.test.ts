import { expect, test } from "vitest";
import { arrange, fittingBoard } from "./arrangement.ts";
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

test("the board that fits a screen lies as it is, and on a phone the controls make way", () => {
  for (const [width, height, sideways, columns, rows, tight] of [
    [390, 844, false, 10, 18, true],
    [320, 568, false, 8, 10, true],
    [844, 390, true, 17, 9, true],
    [1280, 720, true, 27, 15, false],
    [100, 100, false, 5, 5, false],
  ]) {
    const board = fittingBoard({ width, height }, sideways);
    expect(board).toEqual({ width: columns, height: rows });
    expect(arrange({ width, height }, sideways, board)).toMatchObject({ turned: false, tight });
  }
});
