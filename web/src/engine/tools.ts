import { engine } from "./engine.ts";
import type { Refusal } from "./generated/core.ts";
import type { Tools } from "./generated/tools.ts";

/** Calls one of the engine's tools. Rejects with a sentence for the person. */
export async function callTool<Name extends keyof Tools>(
  name: Name,
  input: Tools[Name]["input"],
): Promise<Tools[Name]["result"]> {
  const answer = await engine.ask({ kind: "tool", name, input });
  if (answer.kind !== "result") throw new Error((answer as Refusal).message);
  return answer.result as Tools[Name]["result"];
}
