import type { Answer, Refusal, Request } from "./generated/core.ts";

export type Watch = {
  /** A long search has come this far, from 0 to 1. */
  onProgress?: (done: number) => void;
  /** The answer will not come at once: it is being fetched, or nothing can give it yet. */
  onWait?: (waitingFor: "server" | "engine") => void;
  signal?: AbortSignal;
};

/** The way to a referee that runs the rules. */
export interface Transport {
  /** Always resolves. A refusal's `message` is in the page's language. */
  ask(request: Request, watch?: Watch): Promise<Answer>;
}

export const refusal = (code: string, message: string): Refusal => ({
  kind: "refusal",
  code,
  message,
});
