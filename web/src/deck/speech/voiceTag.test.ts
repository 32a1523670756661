import { expect, test } from "vitest";
import { voiceTag } from "./voiceTag.ts";

const VOICES = ["en-AU", "en-GB", "de-AT", "de_DE", "zh-HK", "zh_CN_#Hans", "nb-NO", "fr-CA", "?"];

test.each([
  ["de", "de-DE"],
  ["de-AT", "de-AT"],
  ["zh", "zh-CN"],
  ["no", "nb-NO"],
  ["fr", "fr-CA"],
  ["cy", undefined],
  ["", undefined],
  ["not a tag", undefined],
])("%s is spoken as %s", (language, tag) => {
  expect(voiceTag(language, VOICES)).toBe(tag);
});
