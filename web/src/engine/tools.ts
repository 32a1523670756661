import { engine } from "./engine.ts";

/** Calls one of tilenook.browser.tools. Rejects with a sentence for the person. */
export async function callTool<Result>(name: string, input: unknown): Promise<Result> {
  const answer = await engine.ask({ kind: "tool", name, input });
  if (answer.kind === "result") return answer.result as Result;
  throw new Error(answer.kind === "refusal" ? answer.message : "The engine gave no result.");
}
