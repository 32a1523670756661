import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import type { Pattern } from "../../../engine/generated/mines.ts";
import { say } from "../../../ui/language/language.ts";

export type LessonId = "numbers" | "1-1" | "1-2" | "1-2-1" | "reduced" | "hole" | "count" | "guess";

const PATTERNS: Record<Pattern, { name: MessageDescriptor; lesson: LessonId }> = {
  number: { name: msg`One number`, lesson: "numbers" },
  "1-1": { name: msg`The 1-1`, lesson: "1-1" },
  "1-2": { name: msg`The 1-2`, lesson: "1-2" },
  "1-2-1": { name: msg`The 1-2-1`, lesson: "1-2-1" },
  "1-2-2-1": { name: msg`The 1-2-2-1`, lesson: "1-2-1" },
  hole: { name: msg`A hole`, lesson: "hole" },
  pair: { name: msg`Two numbers`, lesson: "1-2" },
  cases: { name: msg`Several numbers`, lesson: "count" },
  count: { name: msg`The count of mines`, lesson: "count" },
  "50/50": { name: msg`A 50/50`, lesson: "guess" },
  guess: { name: msg`A guess`, lesson: "guess" },
};

export function patternName(pattern: Pattern, reduced = false): string {
  const name = say(PATTERNS[pattern].name);
  return reduced ? t({ message: `${name}, reduced`, comment: "Less its known mines." }) : name;
}

export const lessonOf = (pattern: Pattern, reduced = false): LessonId =>
  reduced ? "reduced" : PATTERNS[pattern].lesson;
