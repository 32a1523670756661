import type {
  Answer,
  PatchAnswer,
  Refusal,
  Request,
  ViewAnswer,
} from "../engine/generated/core.ts";
import type { Transport } from "../engine/transport.ts";
import { Signal, Store } from "../lib/store.ts";
import { PlayClock } from "./clock.ts";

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

// Ids must differ from those of a resumed game's earlier moves, and of another tab's.
const VISIT = Math.random().toString(36).slice(2, 7);
let moves = 0;

/** One game on the page. It sends input to the rules in order, however fast or early it comes. */
export class GameClient<Game extends GameTypes> {
  readonly model = new Store<Game["model"] | null>(null);
  /** How far a long search has come, or null when none is running. */
  readonly progress = new Store<number | null>(null);
  readonly patches = new Signal<Game["patch"]>();
  /** The game's own moves have nobody waiting for their answer. */
  readonly dueRefusals = new Signal<Refusal>();
  readonly clock = new PlayClock();
  readonly now = this.clock.now;
  private readonly queue: Task[] = [];
  private working = false;
  private search = new AbortController();
  private dueAt: number | null = null;
  private dueTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly game: string,
    private readonly modelling: Modelling<Game>,
    protected readonly transport: Transport,
  ) {
    this.clock.running.subscribe(() => this.scheduleTick(this.dueAt));
  }

  play(intent: Intent<Game>): Promise<Refusal | null> {
    return this.enqueue((madeAt) => {
      const model = this.model.get();
      const move = model === null ? null : intent(model);
      if (move === null) return null;
      const id = `${VISIT}${++moves}`;
      return { kind: "move", game: this.game, id, move, now: this.now(madeAt) };
    });
  }

  /** Asks the game's coach, after the moves so far. Later moves do not wait. Null is a refusal. */
  async ask<Advice>(question: unknown, signal: AbortSignal): Promise<Advice | null> {
    await this.enqueue(() => null);
    if (signal.aborted) return null;
    const answer = await this.transport.ask({ kind: "ask", game: this.game, question }, { signal });
    return answer.kind === "result" && !signal.aborted ? (answer.result as Advice) : null;
  }

  /** Drops the search that is running, and the input that was waiting for it. */
  cancel(): void {
    this.search.abort();
    this.dropQueue();
  }

  /** Sends a request in its turn. It is made only then, and null sends nothing. */
  enqueue(request: (madeAt: number) => Request | null): Promise<Refusal | null> {
    const madeAt = performance.now();
    return new Promise((settle) => {
      this.queue.push({ request: () => request(madeAt), madeAt, settle });
      void this.work();
    });
  }

  /** Shows a view or a patch, whoever caused it. */
  show(answer: Pick<ViewAnswer, "kind" | "view"> | Pick<PatchAnswer, "kind" | "patch">): void {
    if (answer.kind === "view") {
      this.model.set(this.modelling.fromView(answer.view));
    } else {
      this.model.set(this.modelling.withPatch(this.model.get(), answer.patch));
      this.patches.emit(answer.patch);
    }
  }

  protected dropQueue(): void {
    for (const task of this.queue.splice(0)) task.settle(null);
  }

  /** Sees each answer before the page does. */
  protected answered(_request: Request, _answer: Answer, _madeAt: number): void {}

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
    const sentAt = this.now();
    const answer = await this.transport.ask(request, {
      onProgress: (done) => this.progress.set(done),
      signal: this.search.signal,
    });
    const searched = this.progress.get() !== null;
    this.progress.set(null);
    // The player is not timed for the wait, and waiting clicks would only repeat a failed search.
    if (searched) this.clock.set(sentAt);
    if (searched && answer.kind === "refusal" && answer.code !== "cancelled") this.dropQueue();
    this.answered(request, answer, task.madeAt);
    if (answer.kind === "refusal") return answer;
    if (answer.kind !== "result") {
      this.show(answer);
      this.scheduleTick(answer.due_at);
    }
    return null;
  }

  private scheduleTick(dueAt: number | null): void {
    clearTimeout(this.dueTimer);
    this.dueTimer = undefined;
    this.dueAt = dueAt;
    if (dueAt === null || !this.clock.running.get()) return;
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
