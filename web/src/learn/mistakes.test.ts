import { expect, test } from "vitest";
import type { Mistake } from "../engine/generated/tools.ts";
import type { Save } from "../storage/games/save.ts";
import { costs, gamesToScan, mistakesIn, nextMistake } from "./mistakes.ts";

const save = (id: string, more: Partial<Save> = {}) =>
  ({ id, game: "mines", over: true, count: 2, touched: 0, ...more }) as Save;
const mistake = (key: number, lesson: Mistake["lesson"], lost: boolean): Mistake => ({
  key,
  board: 7,
  step: 2,
  lesson,
  lost,
});
const found = mistakesIn([save("a"), save("copy"), save("b")], {
  "a/2": [mistake(1, "hole", false), mistake(2, "hole", false), mistake(3, null, true)],
  "copy/2": [mistake(1, "hole", false)],
  "b/1": [mistake(4, "1-1", true)],
  "deleted/2": [mistake(5, "1-1", true)],
});

test("only finished games of Minesweeper are looked through, the newest first", () => {
  const others = [save("c", { over: false }), save("d", { game: "memory" })];
  const games = gamesToScan([save("a"), save("b", { touched: 1 }), ...others]);
  expect(games.map(({ id }) => id)).toEqual(["b", "a"]);
});

test("a lost game outweighs escapes, and a copy or a deleted game adds nothing", () => {
  expect(costs(found)).toEqual([
    { topic: "other", lost: 1, risks: 0 },
    { topic: "hole", lost: 0, risks: 2 },
  ]);
});

test("a game is lost once, however often the loss is undone", () => {
  const games = ["third", "second", "first", "another"].map((id) => save(id));
  const losses = mistakesIn(games, {
    "first/2": [mistake(1, "hole", true)],
    "second/2": [mistake(2, "hole", true)],
    "third/2": [mistake(3, "1-1", true)],
    "another/2": [{ ...mistake(4, "hole", true), board: 8 }],
  });
  expect(costs(losses)).toEqual([
    { topic: "hole", lost: 2, risks: 0 },
    { topic: "1-1", lost: 0, risks: 0 },
  ]);
});

test("losses come first, what is put right comes last, and then they go round", () => {
  const seen = new Map<number, number>();
  const order = [0, 1, 2, 3].map(() => {
    const key = nextMistake(found, [1], seen)?.key ?? 0;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return key;
  });
  expect(order).toEqual([3, 2, 1, 3]);
});
