import { engine } from "../engine/engine.ts";
import type { Answer, GameRecord, Refusal, Request } from "../engine/generated/core.ts";
import { summariseLate, summaryOf } from "../engine/summary.ts";
import { Store } from "../lib/store.ts";
import { setAside } from "../lib/trouble.ts";
import { asBookmarked, bookmarkOf, Keeper } from "../storage/autosave.ts";
import { newSave, readRecord, type Save, type SavedGame, saves } from "../storage/saves.ts";
import { GameClient, type GameTypes, type Intent, type Modelling } from "./client.ts";

/** What a game tells the shell about its setups. */
export type Setups<Game extends GameTypes, Setup> = {
  /** The model to draw before the engine is ready; null unless the setup will surely be accepted. */
  preview(setup: Setup): Game["model"] | null;
  /** Its name in the statistics. */
  levelName(setup: Setup, extra: unknown): string;
};

/** A game that is played on this device, and saved move by move. */
export class SoloGame<Game extends GameTypes, Setup = unknown> extends GameClient<Game> {
  /** The game on the table, or the one that the engine is about to start. */
  readonly current = new Store<{ setup: Setup; extra?: unknown } | null>(null);
  readonly save = new Store<Save | null>(null);
  readonly paused = new Store(false);
  private keeper: Keeper | undefined;
  private readonly extras = new WeakMap<Request, unknown>();
  private readonly resuming = new WeakMap<Request, SavedGame>();
  private restoring: Promise<void> | undefined;

  constructor(
    game: string,
    modelling: Modelling<Game>,
    private readonly setups: Setups<Game, Setup>,
  ) {
    super(game, modelling, engine);
    this.clock.hold("away", true);
    this.paused.subscribe((paused) => this.clock.hold("paused", paused));
    const noteClock = () => this.keeper?.noteClock(this.now());
    this.clock.running.subscribe(noteClock);
    addEventListener("pagehide", noteClock);
    setInterval(noteClock, 1000);
  }

  get record(): GameRecord | undefined {
    return this.keeper?.record;
  }

  override play(intent: Intent<Game>): Promise<Refusal | null> {
    return this.paused.get() ? Promise.resolve(null) : super.play(intent);
  }

  /** Asks for a new game. A refusal leaves the current one alone, and so does the new one's save. */
  start(setup: Setup, extra?: unknown): Promise<Refusal | null> {
    const request: Request = { kind: "start", game: this.game, setup };
    this.extras.set(request, extra);
    return this.replaceGame(request, setup, extra);
  }

  /** Asks for another try at the same deal. */
  again(): Promise<Refusal | null> {
    const request: Request = { kind: "again", game: this.game };
    this.extras.set(request, this.current.get()?.extra);
    return this.enqueue(() => request);
  }

  /** Brings back this tab's game, or else the newest one, if it is unfinished. It does so once. */
  restore(): Promise<void> {
    this.restoring ??= saves.all().then(async (all) => {
      const bookmark = bookmarkOf(this.game, "sessionStorage");
      const ours = all.filter(({ game }) => game === this.game);
      const [newest] = ours.sort((a, b) => b.touched - a.touched);
      const own = ours.find(({ id }) => id === bookmark?.id);
      const save = own && bookmark ? asBookmarked(own, bookmark) : newest;
      if (save && !save.over && !save.aside && !this.current.get()) await this.resume(save);
      void summariseLate(ours);
    });
    return this.restoring;
  }

  /** Puts a saved game on the table. Resolves once it is previewed, not replayed. */
  async resume(save: Save): Promise<void> {
    const record = await readRecord(save.id);
    record.entries.splice(save.count);
    const last = bookmarkOf(this.game, "localStorage");
    const isLater = last?.id === save.id && last.count === save.count && last.clock > save.clock;
    const clock = isLater ? last.clock : save.clock;
    void this.replay({ save: { ...save, count: record.entries.length, clock }, record });
  }

  /** The record of this deal with no moves, for a friend to play. */
  async board(): Promise<GameRecord> {
    await this.enqueue(() => null);
    const answer = await engine.ask({ kind: "board", game: this.game });
    if (answer.kind !== "result") throw new Error((answer as Refusal).message);
    return answer.result as GameRecord;
  }

  protected override answered(request: Request, answer: Answer, madeAt: number): void {
    const resumed = this.resuming.get(request);
    if (answer.kind === "refusal") {
      if (["host-lost", "no-game"].includes(answer.code)) this.recover(resumed);
      else if (resumed) this.setAside(resumed, answer);
      return;
    }
    if (answer.kind === "result") return;
    if (answer.kind === "patch") this.keeper?.add(answer.entry, answer.over, this.now());
    else if (resumed) this.seat(resumed, performance.now());
    else if (answer.record) {
      const { record } = answer;
      const extra = this.extras.get(request);
      const level = this.setups.levelName(record.setup as Setup, extra);
      this.seat({ save: { ...newSave(this.game, level, record), extra }, record }, madeAt);
      void this.keeper?.storeWhole();
    }
    this.publishSave();
    if (answer.over) void this.summarise();
  }

  private replaceGame(request: Request, setup: Setup, extra: unknown): Promise<Refusal | null> {
    const preview = engine.isReady && this.model.get() ? null : this.previewOf(setup);
    if (preview !== null) {
      this.dropQueue();
      this.model.set(preview);
      this.current.set({ setup, extra });
    }
    if (this.progress.get() !== null) this.cancel();
    return this.enqueue(() => request);
  }

  private previewOf(setup: Setup): Game["model"] | null {
    try {
      return this.setups.preview(setup);
    } catch {
      // A damaged save. The rules will say how.
      return null;
    }
  }

  private replay(game: SavedGame): Promise<Refusal | null> {
    const request: Request = { kind: "resume", game: this.game, record: game.record };
    this.resuming.set(request, game);
    const answer = this.replaceGame(request, game.record.setup as Setup, game.save.extra);
    if (!this.keeper)
      this.current.set({ setup: game.record.setup as Setup, extra: game.save.extra });
    if (!engine.isReady) this.clock.set(game.save.clock);
    return answer;
  }

  private seat({ save, record }: SavedGame, moment: number): void {
    if (this.keeper?.save.id !== save.id) this.keeper?.leave(this.now());
    const level = save.level || this.setups.levelName(record.setup as Setup, save.extra);
    const clock = Math.max(save.clock, record.entries.at(-1)?.at ?? 0);
    this.keeper = undefined;
    this.paused.set(false);
    this.clock.set(clock, moment);
    this.keeper = new Keeper({ ...save, level, aside: false }, record, () => this.publishSave());
    this.current.set({ setup: record.setup as Setup, extra: save.extra });
  }

  private publishSave(): void {
    const [shown, save] = [this.save.get(), this.keeper?.save ?? null];
    if (shown?.id !== save?.id || shown?.summary !== save?.summary) this.save.set(save);
  }

  private async summarise(): Promise<void> {
    const { keeper } = this;
    const summary = await summaryOf(this.game);
    if (summary) keeper?.noteSummary(summary);
    this.publishSave();
  }

  /** A restarted engine has forgotten the game, and is told it again. */
  private recover(resumed: SavedGame | undefined): void {
    this.dropQueue();
    const game = this.keeper && {
      save: { ...this.keeper.save, clock: this.now() },
      record: this.keeper.record,
    };
    if (game ?? resumed) void this.replay((game ?? resumed) as SavedGame);
  }

  private setAside(game: SavedGame, { code }: Refusal): void {
    setAside(game.save.id, "A saved game", code === "newer-version", game);
    void saves.all().then((all) => {
      const stored = all.find(({ id }) => id === game.save.id);
      if (stored) void saves.put({ ...stored, aside: true });
    });
    if (this.keeper) return;
    // The page was showing a preview of it.
    this.dropQueue();
    this.current.set(null);
  }
}

// biome-ignore lint/suspicious/noExplicitAny: the shell handles every game alike
export type AnySolo = SoloGame<any, any>;
