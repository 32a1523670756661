import manifest from "virtual:engine-manifest";
import { ROOT_URL } from "../lib/address.ts";
import { Store } from "../lib/store.ts";
import type { Answer, Progress, Request } from "./generated/core.ts";
import type { Transport, Watch } from "./transport.ts";
import type { FromWorker, ToWorker } from "./workerMessages.ts";

export type EngineStatus =
  | { phase: "idle" | "ready" }
  | { phase: "loading"; done: number }
  | { phase: "failed"; reason: string };

type Job = Watch & { resolve: (answer: Answer) => void };

/** The transport for solo play: Python in a Web Worker. */
class Engine implements Transport {
  readonly status = new Store<EngineStatus>({ phase: "idle" });
  private worker: Worker | undefined;
  private readonly jobs = new Map<number, Job>();
  private lastJob = 0;

  get isReady(): boolean {
    return this.status.get().phase === "ready";
  }

  /** Starts loading, unless that has been done. */
  warmUp(): void {
    if (this.status.get().phase === "idle") this.restart();
  }

  restart(): void {
    this.status.set({ phase: "loading", done: 0 });
    if (typeof WebAssembly === "undefined" || typeof Worker === "undefined") {
      this.fail("This browser has WebAssembly or workers switched off.");
      return;
    }
    this.worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = (event) => this.fail(event.message || "Its script could not be fetched.");
    this.post({ kind: "boot", root: ROOT_URL, manifest });
  }

  ready(): Promise<void> {
    this.warmUp();
    if (this.isReady) return Promise.resolve();
    return new Promise((resolve) => {
      const stop = this.status.subscribe(({ phase }) => {
        if (phase !== "ready") return;
        stop();
        resolve();
      });
    });
  }

  async ask(request: Request, watch: Watch = {}): Promise<Answer> {
    await this.ready();
    const job = ++this.lastJob;
    this.post({ kind: "request", job, json: JSON.stringify(request) });
    watch.signal?.addEventListener("abort", () => this.post({ kind: "cancel", job }));
    return new Promise((resolve) => this.jobs.set(job, { ...watch, resolve }));
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private receive(message: FromWorker): void {
    if (message.kind === "reply") this.deliver(message.job, JSON.parse(message.json));
    else if (message.kind === "failed") this.fail(message.reason);
    else if (message.kind === "loading") this.status.set({ phase: "loading", done: message.done });
    else {
      performance.mark("engine-ready");
      this.status.set({ phase: "ready" });
    }
  }

  private deliver(id: number, reply: Answer | Progress): void {
    const job = this.jobs.get(id);
    if (reply.kind === "progress") {
      job?.onProgress?.(reply.done);
    } else {
      this.jobs.delete(id);
      job?.resolve(reply);
    }
  }

  private fail(reason: string): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.status.set({ phase: "failed", reason });
    for (const job of [...this.jobs.keys()]) {
      this.deliver(job, { kind: "refusal", code: "host-lost", message: "The engine stopped." });
    }
  }
}

export const engine = new Engine();
