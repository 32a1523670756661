import { refusalText } from "../ui/language/language.ts";
import type { Answer } from "./generated/core.ts";

/** Reads a referee's answer, and puts a refusal's message into the page's language. */
export function parseAnswer(json: string): Answer {
  const answer: Answer = JSON.parse(json);
  return answer.kind === "refusal" ? { ...answer, message: refusalText(answer) } : answer;
}
