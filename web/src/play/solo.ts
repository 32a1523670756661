import { t } from "@lingui/core/macro";
import type {
  Answer,
  GameRecord,
  PatchAnswer,
  Refusal,
  Request,
  Summary,
  ViewAnswer,
} from "../engine/generated/core.ts";
import { HandOver, type Referees } from "../engine/handOver.ts";
import { refusal } from "../engine/transport.ts";
import { newId } from "../lib/ids.ts";
import { setAside } from "../lib/notices.ts";
import { Store, until } from "../lib/store.ts";
import type { Autosave } from "../storage/games/autosave.ts";
import { firstPlayerMove, newSave, type Save, type SavedGame } from "../storage/games/save.ts";
import type { SaveStore } from "../storage/games/saves.ts";
import { GameClient, type GameTypes, type Modelling } from "./client.ts";
import type { PlayClock } from "./clock.ts";

/** The parts of a GameModule that solo play needs. */
export type SoloRules<Game extends GameTypes> = {
  modelling: Modelling<Game>;
  /** A model to draw before any referee has answered. Null unless the setup will surely be accepted. */
  preview?(setup: Game["setup"], isResumed: boolean): Game["model"] | null;
  /** A game that is left after no more than this many moves, up to 2, is not kept as unfinished. */
  givenUpWithin?: number;
  /** A lost game is still on screen after a reload, because there is more to do with it. */
  keepsLoss?: boolean;
  /** Called once for each finished game, as it enters the statistics. */
  onCounted?(game: SavedGame, model: Game["model"]): void;
};

/** "restoring" lasts until there is a game, and "ready" until the player's first move. */
export type Phase = "restoring" | "ready" | "playing" | "paused" | "over";

type Current<Game extends GameTypes> = { setup: Game["setup"]; extra?: unknown };

/** These refusals say nothing against a record. */
const REFEREE_FAULTS = ["cancelled", "engine-lost", "internal-error"];

/** A slow line stays under this, so that the board is not covered at every move. */
export const LONG_WAIT_MS = 2000;

/** A person's own pairs must not leave the device, whatever the game. */
const holdsDeck = (setup: unknown) => Object(setup).deck !== undefined;

/** What a save says of its record, as the latest answer has it. */
function standingOf({ entries }: GameRecord, { over, started_at }: ViewAnswer | PatchAnswer) {
  const first = firstPlayerMove(entries);
  return { played: first !== undefined, firstMove: first?.id, startedAt: started_at, over };
}

/**
 * The state machine of solo play. It alone decides what is saved, what the clock shows and when a
 * game is counted. Its store, its referees and its clock are passed in, so it runs without a browser.
 */
export class SoloGame<Game extends GameTypes> extends GameClient<Game> {
  readonly phase = new Store<Phase>("restoring");
  /** The game on screen. It is set before `save` is while only a preview is drawn. */
  readonly current = new Store<Current<Game> | null>(null);
  /** Changes with the game and with its summary, but not with each move. */
  readonly save = new Store<Save | null>(null);
  private readonly referees: HandOver;
  private autosave: Autosave | undefined;
  private stopWatchingSave = () => {};
  private paused = false;
  private starting = 0;
  private restoring: Promise<void> | undefined;
  private readonly counting = new Set<GameRecord>();

  constructor(
    game: string,
    private readonly rules: SoloRules<Game>,
    readonly store: SaveStore,
    referees: Referees,
    clock: PlayClock,
  ) {
    const ask: HandOver["ask"] = (...given) => this.referees.ask(...given);
    super(game, rules.modelling, { ask: (...given) => ask(this.record, ...given) }, clock);
    this.referees = new HandOver(game, referees, holdsDeck);
    clock.hold("away", true);
    void until(referees.engine.status, ({ phase }) => phase === "ready").then(() =>
      this.handOver(),
    );
  }

  /** Whether a game is on screen or on its way. */
  get hasGame(): boolean {
    return this.current.get() !== null || this.starting > 0;
  }

  get isPrivate(): boolean {
    return holdsDeck(this.current.get()?.setup);
  }

  override play(...given: Parameters<GameClient<Game>["play"]>): Promise<Refusal | null> {
    return this.paused ? Promise.resolve(null) : super.play(...given);
  }

  /**
   * Starts a new game, and leaves the old one saved. A refusal leaves the old one on screen. `deck`
   * is the whole deck from which the setup's pairs were chosen.
   */
  start(setup: Game["setup"], extra?: unknown, deck?: unknown[]): Promise<Refusal | null> {
    this.makeWayFor({ setup, extra });
    return this.startWith(
      { kind: "start", game: this.game, setup, ...(deck && { deck }) },
      { extra },
    );
  }

  /** Starts another try at the same deal, as practice. */
  again(): Promise<Refusal | null> {
    return this.practise("again", 0);
  }

  /** Plays on, as a new practice game, from before the move that ended this one. */
  async takeBack(): Promise<Refusal | null> {
    const save = this.autosave?.save.get();
    // A second click must not take back a second move.
    return save?.over && this.starting === 0 ? this.practise("back", save.clock) : null;
  }

  /**
   * Brings back this tab's game, or else the newest one, if it is unfinished. A reload also brings
   * back a loss that the tab was showing. It does so once.
   */
  restore(isReload = false): Promise<void> {
    this.restoring ??= this.store.lastPlayed(this.game).then(async (save) => {
      const isKept = (one: Save) =>
        isReload && this.rules.keepsLoss && !one.summary?.won && this.store.isBookmarked(one);
      const isWanted = save && !save.aside && (!save.over || isKept(save)) && !this.current.get();
      if (isWanted) await this.resume(save, save.paused);
      void this.countLate(isWanted ? save.id : undefined);
    });
    return this.restoring;
  }

  /** Puts a saved game on screen. Resolves once it is `current`, which is before it is replayed. */
  async resume(save: Save, paused = false): Promise<void> {
    if (save.id === this.autosave?.save.get().id) return this.setPaused(paused);
    const autosave = await this.store.open(save).catch(() => undefined);
    if (!autosave) {
      this.refusals.emit(refusal("storage", t`That game could not be read from storage.`));
      return;
    }
    const { record } = autosave;
    const current = { setup: record.setup, extra: save.extra };
    this.makeWayFor(current, { clock: autosave.save.get().clock, paused });
    if (!this.autosave) {
      this.current.set(current);
      this.holdForPause(paused);
    }
    const onAnswer = (answer: Answer) => {
      if (answer.kind === "view") this.enter(autosave, answer, paused);
      else if (answer.kind === "refusal") this.onUnplayable(autosave, answer);
    };
    void this.enqueue({ request: () => ({ kind: "resume", game: this.game, record }), onAnswer });
  }

  /** For a game under way: what brings it back once it is left, even if it was too brief to keep. */
  wayBack(): (() => Promise<void>) | undefined {
    if (!this.autosave) return undefined;
    const { save, record } = this.autosave;
    if (save.get().startedAt === null || save.get().over) return undefined;
    return async () => {
      const kept = (await this.store.all()).find(({ id }) => id === save.get().id);
      const anew = () => this.store.create({ save: { ...save.get(), id: newId() }, record });
      await this.resume(kept ?? anew().save.get());
    };
  }

  setPaused(paused: boolean): void {
    if (paused === this.paused || this.phase.get() === "over") return;
    this.holdForPause(paused);
    void this.autosave?.update({ paused, clock: this.now() });
  }

  /** The clock runs only while the game can be seen. */
  setVisible(visible: boolean): void {
    this.clock.hold("away", !visible);
    this.saveClock();
  }

  /** Stores the time played. It is called each second, so a crash costs no more than that. */
  saveClock(): void {
    const save = this.autosave?.save.get();
    if (save && save.startedAt !== null && !save.over && save.clock !== this.now())
      void this.autosave?.update({ clock: this.now() });
  }

  /** The record of this deal with no moves, for a friend to play. */
  async board(): Promise<GameRecord> {
    await this.settled();
    return this.resultOf({ kind: "board", game: this.game });
  }

  /** The level key of a record from outside. Rejects with the reason if the rules refuse it. */
  async levelOf(record: GameRecord): Promise<string> {
    const answer = await this.referees.ask(null, { kind: "resume", game: this.game, record });
    if (answer.kind !== "view") throw new Error((answer as Refusal).message);
    return answer.level;
  }

  /** The record of a date's daily puzzle. */
  daily(date: string): Promise<GameRecord> {
    return this.resultOf({ kind: "tool", name: "daily", input: { game: this.game, date } });
  }

  /** The clock starts when the first move's result shows. After that, only a covered board stops it. */
  protected override async send(request: Request): Promise<Answer> {
    const save = this.autosave?.save.get();
    const isTimed = save !== undefined && save.startedAt !== null && !save.over;
    const stall = (stalled: boolean) => {
      this.clock.hold("waiting", stalled);
      this.stalled.set(stalled);
    };
    if (!isTimed) this.clock.hold("waiting", true);
    const timer = isTimed ? setTimeout(stall, LONG_WAIT_MS, true) : undefined;
    try {
      return await super.send(request);
    } finally {
      clearTimeout(timer);
      if (!isTimed || this.stalled.get()) stall(false);
    }
  }

  protected override onFact(answer: PatchAnswer): void {
    if (!this.autosave) return;
    const { record } = this.autosave;
    record.entries.push(answer.entry);
    const clock = Math.max(this.now(), answer.entry.at);
    void this.store.retryFailedWrites();
    void this.autosave.update({ ...standingOf(record, answer), clock, touched: Date.now() });
  }

  protected override onShown({ over }: ViewAnswer | PatchAnswer): void {
    if (over && this.autosave) void this.count(this.autosave, this.model.get());
  }

  private get record(): GameRecord | null {
    return this.autosave?.record ?? null;
  }

  /** Any question makes the engine load the rules and the game, which spares the next move that. */
  private handOver(): void {
    if (this.record) void this.referees.ask(this.record, { kind: "board", game: this.game });
  }

  private async resultOf<Result>(request: Request): Promise<Result> {
    const answer = await this.referees.ask(this.record, request);
    if (answer.kind !== "result") throw new Error((answer as Refusal).message);
    return answer.result as Result;
  }

  private async practise(kind: "again" | "back", clock: number): Promise<Refusal | null> {
    const extra = this.current.get()?.extra;
    const timeToBeat = this.autosave?.save.get().timeToBeat;
    const parts = { extra, clock, ...(timeToBeat && { timeToBeat, knownBoard: true }) };
    const refused = await this.startWith({ kind, game: this.game }, parts);
    this.refusals.emit(refused);
    return refused;
  }

  private startWith(request: Request, parts: Partial<Save>): Promise<Refusal | null> {
    const onAnswer = (answer: Answer) => {
      if (answer.kind !== "view" || !answer.record) return;
      const save = { ...newSave(answer.record), level: answer.level, clock: 0, ...parts };
      // A pause that was asked for during the preview still holds.
      const paused = this.paused && !this.autosave;
      this.enter(this.store.create({ save, record: answer.record }), answer, paused);
    };
    this.starting++;
    return this.enqueue({ request: () => request, onAnswer }).finally(() => this.starting--);
  }

  /** While answers are slow, draws the next game at once, so that it can take input. */
  private makeWayFor(next: Current<Game>, resumed?: { clock: number; paused: boolean }): void {
    this.refusals.emit(null);
    const preview = this.referees.isEngineReady
      ? null
      : this.previewOf(next.setup, Boolean(resumed));
    if (preview !== null || this.progress.get() !== null) this.cancel();
    if (preview === null) return;
    this.leave();
    this.scheduleTick(null);
    this.clock.set(resumed?.clock ?? 0);
    this.current.set(next);
    this.holdForPause(resumed?.paused ?? false);
    this.model.set(preview);
  }

  private previewOf(setup: Game["setup"], isResumed: boolean): Game["model"] | null {
    try {
      return this.rules.preview?.(setup, isResumed) ?? null;
    } catch {
      // The save is damaged. The rules will say how.
      return null;
    }
  }

  /** Makes a game the one that is played, once a referee has accepted it. */
  private enter(autosave: Autosave, answer: ViewAnswer, pausedWhenAsked: boolean): void {
    const paused = (this.autosave ? pausedWhenAsked : this.paused) && !answer.over;
    if (autosave !== this.autosave) this.leave();
    const { entries, setup } = autosave.record;
    const save = autosave.save.get();
    // The record outranks the save, which another tab may have written at another moment.
    const truth = { ...standingOf(autosave.record, answer), level: save.level || answer.level };
    const isStale = Object.entries(truth).some(([key, value]) => save[key as keyof Save] !== value);
    if (isStale || save.aside || paused !== Boolean(save.paused))
      void autosave.update({ ...truth, paused, aside: false });
    this.autosave = autosave;
    this.stopWatchingSave = autosave.save.subscribe(() => this.publish());
    this.clock.set(Math.max(save.clock, entries.at(-1)?.at ?? 0));
    this.current.set({ setup, extra: save.extra });
    this.holdForPause(paused);
  }

  private leave(): void {
    this.saveClock();
    this.stopWatchingSave();
    if (this.autosave && !this.isWorthKeeping(this.autosave))
      void this.store.removeUnlessPlayedOn(this.autosave.save.get());
    this.autosave = undefined;
  }

  private isWorthKeeping({ save, record }: Autosave): boolean {
    const { played, over, daily, timeToBeat, startedAt } = save.get();
    const moves = record.entries.filter(({ seat }) => seat !== null).length;
    const isGivenUp = startedAt !== null && moves <= (this.rules.givenUpWithin ?? 0);
    return played && (over || daily !== undefined || timeToBeat !== undefined || !isGivenUp);
  }

  private holdForPause(paused: boolean): void {
    this.paused = paused;
    this.clock.hold("paused", paused);
    this.publish();
  }

  private publish(): void {
    const [shown, save = null] = [this.save.get(), this.autosave?.save.get()];
    if (this.autosave) this.store.bookmark(this.autosave);
    if (shown?.id !== save?.id || shown?.summary !== save?.summary) this.save.set(save);
    if (!this.current.get()) this.phase.set("restoring");
    else if (save?.over) this.phase.set("over");
    else if (this.paused) this.phase.set("paused");
    else this.phase.set(save?.played ? "playing" : "ready");
  }

  private onUnplayable(autosave: Autosave, refused: Refusal): void {
    if (refused.code === "cancelled") return;
    if (!REFEREE_FAULTS.includes(refused.code)) {
      const save = autosave.save.get();
      const newer = refused.code === "newer-version";
      setAside(save.id, "game", newer, { save, record: autosave.record });
      void autosave.update({ aside: true });
    }
    if (!this.autosave) {
      // The page was showing a preview of it.
      this.cancel();
      this.current.set(null);
      this.holdForPause(false);
    }
    if (REFEREE_FAULTS.includes(refused.code)) this.refusals.emit(refused);
  }

  /** Gives a finished game its summary, which is what counts it. */
  private async count(autosave: Autosave, model: Game["model"]): Promise<void> {
    const { record, save } = autosave;
    if (save.get().summary || this.counting.has(record)) return;
    this.counting.add(record);
    const answer = await this.referees.ask(record, { kind: "summary", game: this.game });
    this.counting.delete(record);
    // After a refusal, the next visit tries again.
    if (answer.kind !== "result") return;
    void autosave.update({ summary: answer.result as Summary });
    this.rules.onCounted?.({ save: save.get(), record }, model);
  }

  /** Counts the games whose page closed between their last move and their summary. */
  private async countLate(restored?: string): Promise<void> {
    for (const save of await this.store.all()) {
      const isOnScreen = [restored, this.autosave?.save.get().id].includes(save.id);
      if (save.game !== this.game || !save.over || save.summary || save.aside || isOnScreen)
        continue;
      const autosave = await this.store.open(save).catch(() => undefined);
      if (!autosave) continue;
      const { record } = autosave;
      const answer = await this.referees.ask(null, { kind: "resume", game: this.game, record });
      if (answer.kind === "view" && answer.over)
        await this.count(autosave, this.modelling.fromView(answer.view));
    }
  }
}
