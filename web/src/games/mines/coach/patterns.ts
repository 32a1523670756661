import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import type { Pattern } from "../../../engine/generated/mines.ts";
import { say } from "../../../ui/language/language.ts";

export type TutorialId =
  "numbers" | "1-1" | "1-2" | "1-2-1" | "reduced" | "hole" | "chain" | "count" | "guess";

const PATTERNS: Record<Pattern, { name: MessageDescriptor; tutorial: TutorialId }> = {
  number: { name: msg`One number`, tutorial: "numbers" },
  "1-1": { name: msg`The 1-1`, tutorial: "1-1" },
  "1-2": { name: msg`The 1-2`, tutorial: "1-2" },
  "1-2-1": { name: msg`The 1-2-1`, tutorial: "1-2-1" },
  "1-2-2-1": { name: msg`The 1-2-2-1`, tutorial: "1-2-1" },
  hole: { name: msg`A hole`, tutorial: "hole" },
  pair: { name: msg`Two numbers`, tutorial: "1-2" },
  cases: { name: msg`Several numbers`, tutorial: "chain" },
  count: { name: msg`The count of mines`, tutorial: "count" },
  "50/50": { name: msg`A 50/50`, tutorial: "guess" },
  guess: { name: msg`A guess`, tutorial: "guess" },
};

export function patternName(pattern: Pattern, reduced = false): string {
  const name = say(PATTERNS[pattern].name);
  return reduced ? t({ message: `${name}, reduced`, comment: "Less its known mines." }) : name;
}

export const tutorialOf = (pattern: Pattern, reduced = false): TutorialId =>
  reduced ? "reduced" : PATTERNS[pattern].tutorial;
