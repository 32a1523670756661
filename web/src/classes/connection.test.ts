import { expect, test, vi } from "vitest";
import type { Mark } from "../engine/generated/classes.ts";
import { withChanges } from "./connection.ts";

vi.mock("../lib/address.ts", () => ({ ROOT_URL: "" }));

const mark = (pupil: number, room: string, right = 0) => ({ pupil, room, right }) as Mark;
const news = (marks: Mark[], whole = false, gone: [string, number][] = []) =>
  ({ kind: "marks", whole, marks, gone }) as const;
const first = withChanges(null, news([mark(1, "a"), mark(1, "b"), mark(2, "a")], true));

test("a change makes a new row for its pupil alone, and leaves the old marks as they were", () => {
  const next = withChanges(first, news([mark(1, "a", 7)], false, [["b", 1]]));
  expect(next.get(1)).toEqual(new Map([["a", mark(1, "a", 7)]]));
  expect(next.get(2)).toBe(first.get(2));
  expect(first.get(1)?.size).toBe(2);
});

test("the whole markbook, as after a broken line, drops what went meanwhile", () => {
  expect([...withChanges(first, news([mark(2, "a")], true)).keys()]).toEqual([2]);
});
