import manifest from "virtual:engine-manifest";
import { t } from "@lingui/core/macro";
import { ROOT_URL } from "../lib/address.ts";
import { Store, until } from "../lib/store.ts";
import { parseAnswer } from "./answers.ts";
import { bootChoices } from "./bootChoices.ts";
import type { Answer, Request } from "./generated/core.ts";
import type { EngineStatus, LocalReferee } from "./handOver.ts";
import { refusal, type Watch } from "./transport.ts";
import { reloadIfUpgraded } from "./updates.ts";
import type { FromWorker, ToWorker } from "./workerMessages.ts";

type Job = Watch & { resolve: (answer: Answer) => void };

/** A worker that dies more often than this in a minute is not started again unasked. */
const RESTARTS_A_MINUTE = 3;

/** Python in a Web Worker. If the worker dies, a new one is started, which knows no game. */
class Engine implements LocalReferee {
  readonly status = new Store<EngineStatus>({ phase: "idle" });
  private worker: Worker | undefined;
  private readonly jobs = new Map<number, Job>();
  private lastJob = 0;
  private deaths: number[] = [];

  /** Starts loading, unless that has been done. */
  warmUp(): void {
    if (this.status.get().phase === "idle") this.restart();
  }

  restart(): void {
    if (typeof WebAssembly === "undefined" || typeof Worker === "undefined") {
      this.status.set({ phase: "failed", cause: "unsupported" });
      return;
    }
    this.status.set({ phase: "loading", done: 0 });
    try {
      const early = window.earlyWorker;
      window.earlyWorker = undefined;
      const worker =
        early?.worker ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data, worker);
      worker.onerror = (event) => this.onDeath(worker, event.message);
      this.worker = worker;
      if (early) for (const event of early.missed) worker.dispatchEvent(event);
      else this.post({ kind: "boot", root: ROOT_URL, manifest, ...bootChoices() });
    } catch {
      this.status.set({ phase: "failed", cause: "unsupported" });
    }
  }

  /** Once the engine is ready, requests reach it in the order of these calls. */
  async ask(request: Request, watch: Watch = {}): Promise<Answer> {
    this.warmUp();
    if (this.status.get().phase === "loading")
      await until(this.status, ({ phase }) => phase !== "loading");
    if (this.status.get().phase === "failed")
      return refusal("engine-lost", t`This needs the game engine, which could not run.`);
    if (watch.signal?.aborted) return refusal("cancelled", "");
    const job = ++this.lastJob;
    this.post({ kind: "request", job, json: JSON.stringify(request) });
    watch.signal?.addEventListener("abort", () => this.post({ kind: "cancel", job }));
    return new Promise((resolve) => this.jobs.set(job, { ...watch, resolve }));
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private receive(message: FromWorker, worker: Worker): void {
    if (worker !== this.worker) return;
    switch (message.kind) {
      case "answer":
        this.finish(message.job, parseAnswer(message.json));
        break;
      case "progress":
        this.jobs.get(message.job)?.onProgress?.(message.done);
        break;
      case "no-archive": {
        const text = t`A part of the app that this needs could not be fetched. Check the connection, and try again.`;
        this.finish(message.job, refusal("offline", text));
        void reloadIfUpgraded();
        break;
      }
      case "loading":
        this.status.set({ phase: "loading", done: message.done });
        break;
      case "ready":
        performance.mark("engine-ready");
        if (message.lock) void navigator.locks.request(message.lock, () => this.onDeath(worker));
        this.status.set({ phase: "ready" });
        break;
      case "failed":
        this.onDeath(worker, message.reason);
    }
  }

  private finish(job: number, answer: Answer): void {
    this.jobs.get(job)?.resolve(answer);
    this.jobs.delete(job);
  }

  private onDeath(worker: Worker, reason?: string): void {
    if (worker !== this.worker) return;
    this.worker = undefined;
    worker.terminate();
    if (this.status.get().phase === "ready") {
      const now = performance.now();
      this.deaths = [...this.deaths.filter((moment) => now - moment < 60_000), now];
      if (this.deaths.length <= RESTARTS_A_MINUTE) this.restart();
      else this.status.set({ phase: "failed", cause: "crashed" });
    } else {
      console.warn(reason);
      this.status.set({ phase: "failed", cause: "not-loaded" });
      void reloadIfUpgraded();
    }
    for (const job of [...this.jobs.keys()])
      this.finish(job, refusal("engine-lost", t`The engine stopped. Try again.`));
  }
}

export const engine = new Engine();
