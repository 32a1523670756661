import { Signal, Store } from "../store.ts";
import type { PatchAnswer, Refusal, Request, ViewAnswer } from "./generated/core.ts";
import type { Transport } from "./transport.ts";

export type GameTypes = { move: unknown; view: unknown; patch: unknown; model: unknown };

/** How a game's views and patches become the model that its page draws. */
export type Modelling<Game extends GameTypes> = {
  fromView(view: Game["view"]): Game["model"];
  withPatch(model: Game["model"], patch: Game["patch"]): Game["model"];
};

/** What the player did. It becomes a move only when every earlier move has been answered. */
export type Intent<Game extends GameTypes> = (model: Game["model"]) => Game["move"] | null;

type Task = {
  request(): Request | null;
  madeAt: number;
  settle(refusal: Refusal | null): void;
};

/** One game on the page. It sends input to the rules in order, however fast or early it comes. */
export class Table<Game extends GameTypes> {
  readonly model = new Store<Game["model"] | null>(null);
  /** How far a long search has come, or null when none is running. */
  readonly progress = new Store<number | null>(null);
  readonly patches = new Signal<Game["patch"]>();
  /** The game's own moves have nobody waiting for their answer. */
  readonly dueRefusals = new Signal<Refusal>();
  private readonly queue: Task[] = [];
  private working = false;
  private search = new AbortController();
  private startedAt = 0;
  private lastSetup: unknown;
  private moves = 0;
  private dueTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly game: string,
    private readonly modelling: Modelling<Game>,
    private readonly transport: Transport,
  ) {}

  /** Play time in milliseconds. */
  readonly now = (moment = performance.now()): number =>
    Math.max(0, Math.round(moment - this.startedAt));

  /**
   * Asks for a new game; a refusal leaves the current one alone. A `preview` stands in for the
   * game until the host is ready, so give one only for a setup that will be accepted.
   */
  start(setup: unknown, preview?: Game["model"]): Promise<Refusal | null> {
    if (preview !== undefined && !this.transport.isReady) {
      this.dropQueue();
      this.model.set(preview);
    }
    if (this.progress.get() !== null) this.cancel();
    return this.enqueue(() => ({ kind: "start", game: this.game, setup }));
  }

  /** Asks for another try at the same deal. */
  again(): Promise<Refusal | null> {
    return this.enqueue(() => ({ kind: "again", game: this.game }));
  }

  play(intent: Intent<Game>): Promise<Refusal | null> {
    return this.enqueue((madeAt) => {
      const model = this.model.get();
      const move = model === null ? null : intent(model);
      if (move === null) return null;
      return { kind: "move", game: this.game, id: `${++this.moves}`, move, now: this.now(madeAt) };
    });
  }

  /** Asks the game's coach, after the moves so far. Later moves do not wait. Null is a refusal. */
  async ask<Advice>(question: unknown, signal: AbortSignal): Promise<Advice | null> {
    await this.enqueue(() => null);
    if (signal.aborted) return null;
    const answer = await this.transport.ask({ kind: "ask", game: this.game, question }, { signal });
    return answer.kind === "advice" && !signal.aborted ? (answer.advice as Advice) : null;
  }

  /** Drops the search that is running, and the input that was waiting for it. */
  cancel(): void {
    this.search.abort();
    this.dropQueue();
  }

  private dropQueue(): void {
    for (const task of this.queue.splice(0)) task.settle(null);
  }

  private enqueue(request: (madeAt: number) => Request | null): Promise<Refusal | null> {
    const madeAt = performance.now();
    return new Promise((settle) => {
      this.queue.push({ request: () => request(madeAt), madeAt, settle });
      void this.work();
    });
  }

  private async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    while (this.queue.length > 0) {
      await this.transport.ready();
      const task = this.queue.shift();
      task?.settle(await this.run(task));
    }
    this.working = false;
  }

  private async run(task: Task): Promise<Refusal | null> {
    const request = task.request();
    if (request === null) return null;
    this.search = new AbortController();
    const sentAt = performance.now();
    const answer = await this.transport.ask(request, {
      onProgress: (done) => this.progress.set(done),
      signal: this.search.signal,
    });
    const searched = this.progress.get() !== null;
    this.progress.set(null);
    // The player is not timed for the wait.
    if (searched) this.startedAt += performance.now() - sentAt;
    if (answer.kind === "advice" || answer.kind === "result") return null;
    if (answer.kind === "refusal") {
      // Each waiting click would only repeat the search.
      if (searched && answer.code !== "cancelled") this.dropQueue();
      // A restarted host has forgotten the game, so the page must not go on showing it.
      if (["host-lost", "no-game"].includes(answer.code) && this.lastSetup) {
        this.dropQueue();
        void this.start(this.lastSetup);
      }
      return answer;
    }
    if (request.kind === "start") this.lastSetup = request.setup;
    if (request.kind === "start" || request.kind === "again") this.startedAt = task.madeAt;
    this.accept(answer);
    return null;
  }

  private accept(answer: ViewAnswer | PatchAnswer): void {
    if (answer.kind === "view") {
      this.model.set(this.modelling.fromView(answer.view));
    } else {
      this.model.set(this.modelling.withPatch(this.model.get(), answer.patch));
      this.patches.emit(answer.patch);
    }
    this.scheduleTick(answer.due_at);
  }

  private scheduleTick(dueAt: number | null): void {
    clearTimeout(this.dueTimer);
    this.dueTimer = undefined;
    if (dueAt === null) return;
    const timer = setTimeout(() => {
      // By its turn in the queue, another answer may have replaced this timer.
      void this.enqueue(() =>
        this.dueTimer === timer
          ? { kind: "tick", game: this.game, now: Math.max(dueAt, this.now()) }
          : null,
      ).then((refusal) => refusal && this.dueRefusals.emit(refusal));
    }, dueAt - this.now());
    this.dueTimer = timer;
  }
}
