import { type Store, until } from "../lib/store.ts";
import type { Answer, GameRecord, Request } from "./generated/core.ts";
import { refusal, type Transport, type Watch } from "./transport.ts";

export type EngineStatus =
  | { phase: "idle" | "ready" }
  | { phase: "loading"; done: number }
  | { phase: "failed"; cause: "unsupported" | "not-loaded" | "crashed" };

/** The engine. Each time that it becomes ready, its status is a new object and it knows no game. */
export type LocalReferee = Transport & { status: Store<EngineStatus>; warmUp(): void };

/** Asks the server. It may decline for now ("later"), or for good ("never"). */
export type StandIn = (
  record: GameRecord | null,
  request: Request,
  signal: AbortSignal,
) => Promise<Answer | "later" | "never">;

export type Referees = { engine: LocalReferee; standIn: StandIn | null };

/** What the engine's session holds: so many facts of this record, since it was last started. */
type Loaded = { status: EngineStatus; record: GameRecord | null; facts: number };

const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 4000;
/** A request that has been under way each time that the engine died is probably the cause. */
const MOST_DEATHS = 2;

const isReady = ({ phase }: EngineStatus) => phase === "ready";

/** The setup that a request would show to its referee, if it is not the record's. */
function setupIn(request: Request): unknown {
  if (request.kind === "start") return request.setup;
  return request.kind === "resume" ? (request.record as GameRecord).setup : undefined;
}

const needsRecord = ({ kind }: Request) => !["start", "resume", "tool"].includes(kind);

/**
 * Sends solo requests to the engine, or to the server while the engine is not ready.
 *
 * The page's record is the only authority. The server keeps nothing, and the engine is given the
 * record whenever it does not hold exactly that. So an answer that is lost, late or abandoned has
 * changed nothing, and the request can be made again to either.
 */
export class HandOver {
  private loaded: Loaded | undefined;
  private replay: Promise<Answer> | undefined;

  constructor(
    private readonly game: string,
    private readonly referees: Referees,
    /** Says whether a setup holds something that must not leave the device. */
    private readonly isPrivate: (setup: unknown) => boolean,
  ) {}

  get isEngineReady(): boolean {
    return isReady(this.referees.engine.status.get());
  }

  async ask(record: GameRecord | null, request: Request, watch: Watch = {}): Promise<Answer> {
    const needed = needsRecord(request) ? record : null;
    for (let deaths = 1; ; deaths++) {
      const early = this.isEngineReady ? null : await this.untilReady(needed, request, watch);
      if (watch.signal?.aborted) return refusal("cancelled", "");
      if (early) return early;
      const answer = await this.askEngine(needed, request, watch);
      const died = answer.kind === "refusal" && answer.code === "engine-lost";
      if (!died || deaths === MOST_DEATHS) return answer;
    }
  }

  /** Gives the server's answer, or null once the engine is ready or the request is cancelled. */
  private async untilReady(
    record: GameRecord | null,
    request: Request,
    watch: Watch,
  ): Promise<Answer | null> {
    const { engine, standIn } = this.referees;
    const stop = new AbortController();
    const ready = until(engine.status, isReady, watch.signal).then(() => stop.abort());
    const setup = setupIn(request) ?? record?.setup;
    if (standIn && (setup === undefined || !this.isPrivate(setup))) {
      watch.onWait?.("server");
      for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LAST_RETRY_MS)) {
        const answer = await Promise.race([ready, standIn(record, request, stop.signal)]);
        if (stop.signal.aborted) return null;
        if (typeof answer === "object") return answer;
        engine.warmUp();
        watch.onWait?.("engine");
        if (answer === "never") break;
        await Promise.race([ready, new Promise((resume) => setTimeout(resume, pause))]);
        if (stop.signal.aborted) return null;
      }
    }
    engine.warmUp();
    watch.onWait?.("engine");
    await ready;
    return null;
  }

  private async askEngine(
    record: GameRecord | null,
    request: Request,
    watch: Watch,
  ): Promise<Answer> {
    const { engine } = this.referees;
    if (request.kind === "tool") return engine.ask(request, watch);
    while (this.replay) await this.replay;
    const status = engine.status.get();
    const facts = record?.entries.length ?? 0;
    const held = this.loaded;
    const isHeld = held?.status === status && held.record === record && held.facts === facts;
    const loaded = record && isHeld ? held : { status, record, facts };
    this.loaded = loaded;
    if (record && !isHeld) {
      watch.onWait?.("engine");
      const resumed = await this.resume({ kind: "resume", game: this.game, record });
      if (resumed.kind === "refusal") {
        loaded.record = null;
        return resumed;
      }
    }
    const answer = await (request.kind === "resume"
      ? this.resume(request, watch)
      : engine.ask(request, watch));
    if (answer.kind === "patch") {
      loaded.facts++;
    } else if (answer.kind === "view") {
      const replaced = request.kind === "resume" ? (request.record as GameRecord) : answer.record;
      Object.assign(loaded, { record: replaced, facts: replaced?.entries.length });
    } else if (answer.kind === "refusal" && answer.code === "internal-error") {
      // A bug may have left the session half changed.
      loaded.record = null;
    }
    return answer;
  }

  /** The engine answers others while it replays, from the game that it held before, so they wait. */
  private resume(request: Request, watch?: Watch): Promise<Answer> {
    this.replay = this.referees.engine.ask(request, watch).finally(() => (this.replay = undefined));
    return this.replay;
  }
}
