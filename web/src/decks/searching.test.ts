import { expect, test } from "vitest";
import { matching } from "./searching.tsx";

test.each([
  ["kase", "der Käse", true],
  ["STRASSE", "die Straße", true],
  [" 2 unit ", "Year 7 · Unit 2", true],
  ["كتب", "كَتَبَ", true],
  ["unit 3", "Year 7 · Unit 2", false],
  [".*", "dog", false],
  ["か", "さ", false],
])("searching for %s in %s", (query, text, found) => {
  expect(matching(query)(text)).toBe(found);
});
