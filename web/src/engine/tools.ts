import { engine } from "./engine.ts";
import type { Refusal } from "./generated/core.ts";
import type { Tools } from "./generated/tools.ts";

/** Calls one of the engine's tools. A refusal rejects with its message, and its code as `cause`. */
export async function callTool<Name extends keyof Tools>(
  name: Name,
  input: Tools[Name]["input"],
  signal?: AbortSignal,
): Promise<Tools[Name]["result"]> {
  const answer = await engine.ask({ kind: "tool", name, input }, { signal });
  if (answer.kind === "result") return answer.result as Tools[Name]["result"];
  const { message, code } = answer as Refusal;
  throw new Error(message, { cause: code });
}

/** Says whether a tool failed for a reason other than its input, so that trying again may help. */
export function isTransient(error: unknown): boolean {
  return error instanceof Error && (error.cause === "offline" || error.cause === "engine-lost");
}
