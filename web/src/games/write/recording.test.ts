import { expect, test, vi } from "vitest";
import { evidenceOf } from "./recording.ts";

vi.mock("../../deck/progress/recording.ts", () => ({}));

test("a word that was typed by ear has not been recalled", () => {
  const results = ["recalled", "missed", "unseen"];
  expect(evidenceOf({}, results)).toEqual(["recalled", "missed", null]);
  expect(evidenceOf({ heard: true }, results)).toEqual(["matched", "missed", null]);
});
