import { t } from "@lingui/core/macro";
import type {
  Answer,
  PatchAnswer,
  Refusal,
  Request,
  ViewAnswer,
} from "../engine/generated/core.ts";
import { refusal, type Transport } from "../engine/transport.ts";
import { Signal, Store } from "../lib/store.ts";
import { PlayClock } from "./clock.ts";

/** A game's generated `Game` type, with the model that its page draws. */
export type GameTypes = {
  setup: unknown;
  move: unknown;
  view: unknown;
  patch: unknown;
  question: unknown;
  advice: unknown;
  roomOptions: unknown;
  model: unknown;
};

/** How a game's views and patches become its model. */
export type Modelling<Game extends GameTypes> = {
  fromView(view: Game["view"]): Game["model"];
  withPatch(model: Game["model"], patch: Game["patch"]): Game["model"];
};

/**
 * The modelling of a game whose model is its view, and whose patches hold the whole view.
 * @public It is for new games.
 */
export const wholeViews = {
  fromView: <View>(view: View) => view,
  withPatch: <View>(_: View, patch: { view: View }) => patch.view,
};

/** What the player did. It becomes a move only when every earlier move has been answered. */
export type Intent<Game extends GameTypes> = (model: Game["model"]) => Game["move"] | null;

export type PlayOptions = {
  /** The move is not the player's own, so neither it nor its refusal is spoken. */
  quiet?: boolean;
  /** Where on the board it was made, to be marked there if it has to wait. */
  place?: unknown;
  /** The input as JSON, from which the game's `intentOf` makes the intent again after a reload. */
  click?: unknown;
};

export type Task = PlayOptions & {
  /** Makes the request when its turn comes. Null sends nothing. */
  request(): Request | null;
  /** Sees the answer before the page does. */
  onAnswer?(answer: Answer): void;
};

type Queued = Task & { settle(refusal: Refusal | null): void };

// Ids must differ from those of a resumed game's earlier moves, and of another tab's.
const VISIT = Math.random().toString(36).slice(2, 7);
let moves = 0;

/** One game on the page. It sends input to the rules in order, however fast or early it comes. */
export class GameClient<Game extends GameTypes> {
  readonly model = new Store<Game["model"] | null>(null);
  readonly patches = new Signal<Game["patch"]>();
  /** Each refusal of a move, and null when the player has gone on, which outdates the last one. */
  readonly refusals = new Signal<Refusal | null>();
  /** How far a long search has come, or null when none is running. */
  readonly progress = new Store<number | null>(null);
  /** What the queue is waiting for, and the places of the input that waits. */
  readonly waiting = new Store<{ for: "server" | "engine"; places: unknown[] } | null>(null);
  /** A wait has grown so long that the board is covered and the clock stopped. */
  readonly stalled = new Store(false);
  readonly now: () => number;
  private readonly queue: Queued[] = [];
  private running: Queued | undefined;
  private cancelling = new AbortController();
  private dueAt: number | null = null;
  private dueTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly game: string,
    protected readonly modelling: Modelling<Game>,
    private readonly transport: Transport,
    readonly clock = new PlayClock(),
  ) {
    this.now = clock.now;
    clock.running.subscribe(() => this.scheduleTick(this.dueAt));
  }

  /** Whether the patch that is being shown comes from a quiet move. */
  get isQuiet(): boolean {
    return this.running?.quiet ?? false;
  }

  async play(intent: Intent<Game>, options: PlayOptions = {}): Promise<Refusal | null> {
    const madeAt = this.now();
    const request = (): Request | null => {
      const model = this.model.get();
      const move = model === null ? null : intent(model);
      if (move === null) return null;
      // A new game may have set the clock back since.
      const now = Math.min(madeAt, this.now());
      return { kind: "move", game: this.game, id: `${VISIT}${++moves}`, move, now };
    };
    const refused = await this.enqueue({ ...options, request });
    if (!options.quiet) this.refusals.emit(refused);
    return refused;
  }

  /** Asks the game's coach, after the moves so far. Later moves do not wait. Null is a refusal. */
  async ask<Advice extends Game["advice"]>(
    question: Game["question"],
    signal: AbortSignal,
  ): Promise<Advice | null> {
    await this.settled();
    if (signal.aborted) return null;
    const answer = await this.transport.ask({ kind: "ask", game: this.game, question }, { signal });
    return answer.kind === "result" && !signal.aborted ? (answer.result as Advice) : null;
  }

  /** Drops the request that is under way, and the input that was waiting for it. */
  cancel(): void {
    this.cancelling.abort();
    this.dropQueue();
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

  /** Resolves when everything that has been asked so far is answered. */
  protected settled(): Promise<unknown> {
    return this.enqueue({ request: () => null });
  }

  /** Sends a request in its turn. Always resolves: with its refusal, or else with null. */
  protected enqueue(task: Task): Promise<Refusal | null> {
    return new Promise((settle) => {
      this.queue.push({ ...task, settle });
      const waiting = this.waiting.get();
      if (waiting) this.showWaiting(waiting.for);
      if (!this.running) void this.work();
    });
  }

  protected send(request: Request): Promise<Answer> {
    this.cancelling = new AbortController();
    return this.transport.ask(request, {
      signal: this.cancelling.signal,
      onProgress: (done) => this.progress.set(done),
      onWait: (waitingFor) => this.showWaiting(waitingFor),
    });
  }

  /** Sees each new fact before the page does. */
  protected onFact(_answer: PatchAnswer): void {}

  /** Follows each view or patch that has been shown. */
  protected onShown(_answer: ViewAnswer | PatchAnswer): void {}

  protected scheduleTick(dueAt: number | null): void {
    clearTimeout(this.dueTimer);
    this.dueTimer = undefined;
    this.dueAt = dueAt;
    if (dueAt === null || !this.clock.running.get()) return;
    // By its turn in the queue, another answer may have replaced this timer.
    const request = (): Request | null =>
      this.dueTimer === timer
        ? { kind: "tick", game: this.game, now: Math.max(dueAt, this.now()) }
        : null;
    const timer = setTimeout(async () => {
      const refused = await this.enqueue({ request });
      if (refused) this.refusals.emit(refused);
    }, dueAt - this.now());
    this.dueTimer = timer;
  }

  private dropQueue(): void {
    for (const task of this.queue.splice(0)) task.settle(null);
  }

  private showWaiting(waitingFor: "server" | "engine"): void {
    const places = [this.running, ...this.queue].flatMap((task) =>
      task?.place === undefined ? [] : [task.place],
    );
    this.waiting.set({ for: waitingFor, places });
  }

  private async work(): Promise<void> {
    for (this.running = this.queue.shift(); this.running; this.running = this.queue.shift()) {
      const task = this.running;
      try {
        task.settle(await this.run(task));
      } catch (error) {
        console.error(error);
        task.settle(refusal("internal-error", t`Something went wrong in the page. Try again.`));
      } finally {
        this.progress.set(null);
        this.waiting.set(null);
      }
    }
  }

  private async run(task: Task): Promise<Refusal | null> {
    const request = task.request();
    if (request === null) return null;
    // A refused tick is not asked for again.
    if (request.kind === "tick") this.dueAt = null;
    const answer = await this.send(request);
    if (answer.kind === "patch") this.onFact(answer);
    task.onAnswer?.(answer);
    if (answer.kind === "result") return null;
    if (answer.kind === "refusal") {
      if (answer.code === "cancelled") return null;
      // Waiting clicks would only repeat a search that has failed.
      if (this.progress.get() !== null) this.dropQueue();
      return answer;
    }
    this.scheduleTick(answer.due_at);
    this.show(answer);
    this.onShown(answer);
    return null;
  }
}
