import type { Answer, Request } from "./generated/core.ts";

export type Watch = { onProgress?: (done: number) => void; signal?: AbortSignal };

/** The way to a host that runs the rules. */
export interface Transport {
  /** Resolves once requests can be sent. */
  ready(): Promise<void>;
  readonly isReady: boolean;
  /** Always resolves: a host that is lost gives a refusal with the code "host-lost". */
  ask(request: Request, watch?: Watch): Promise<Answer>;
}
