// The words for someone who has no deck yet. Digits ask the same in every language.
import { t } from "@lingui/core/macro";
import type { Pair } from "../../../engine/generated/deck.ts";

export const SAMPLE_ID = "sample";
export const sampleName = () => t`Numbers in French`;

export const SAMPLE_PAIRS = ["zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept"].map(
  (text, number): Pair => [{ text: `${number}` }, { text, lang: "fr" }],
);
