import { expect, test } from "vitest";
import { typedNumber } from "./numbers.ts";

test.each(["9000", " 9,000 ", "9.000", "9 000", "9\u202f000", "9’000", "９０００", "٩٬٠٠٠"])(
  "%s is 9000",
  (text) => expect(typedNumber(text)).toBe(9000),
);

test.each(["", "9,5", "9.00", "0.900", "1,000.000", "-9", "9e3"])("%s stays text", (text) =>
  expect(typedNumber(text)).toBe(text),
);
