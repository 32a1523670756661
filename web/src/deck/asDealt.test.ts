import { expect, test } from "vitest";
import { asDealt } from "./asDealt.ts";

test("two copies of a picture are made when a pair is dealt, and the deck stays as it was", () => {
  const pair = [{ text: "dog" }, { text: "a dog", picture: "art:dog" }];
  const pictures = (twins) =>
    asDealt({ languages: ["", ""], twins }, pair).map((one) => one.picture);
  expect(pictures(true)).toEqual(["art:dog", "art:dog"]);
  expect(pictures(undefined)).toEqual([undefined, "art:dog"]);
  expect(pair[0]).toEqual({ text: "dog" });
});
