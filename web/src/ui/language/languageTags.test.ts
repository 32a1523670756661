import { expect, test } from "vitest";
import { bestLanguage } from "./languageTags.ts";

test.each([
  [["de-AT", "en"], "de"],
  [["nl", "en-GB", "de"], "en"],
  [["zh-Hans-CN"], "zh"],
  [["zh-Hant-TW"], "zh-Hant"],
  [["PT_br"], "pt"],
  [["nl", ""], undefined],
])("%j is served by %s", (wanted, best) => {
  expect(bestLanguage(wanted, ["en", "de", "pt", "zh", "zh-Hant"])).toBe(best);
});
