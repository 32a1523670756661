import type { GameRecord } from "../../engine/generated/core.ts";
import { newId } from "../../lib/ids.ts";
import { Store } from "../../lib/store.ts";
import type { Device } from "../device.ts";
import type { Journal } from "../journal.ts";
import { appendParts, partsOf } from "./moves.ts";
import { noteName, type Write } from "./notes.ts";
import type { Save, SavedGame } from "./save.ts";

/** So that a store which stays full does not make each move cost as much as the whole game. */
const PARTS_AFTER_A_FAILURE = 200;

/** No game with more parts than this is removed without being asked for. */
export const BRIEF_GAME_PARTS = 4;

const newWriter = () => newId().slice(0, 8);

/** Where a game belongs: under which save, how many of its parts are there, and if more follow. */
export type Place = { save: Save; stored: number; overtaken: boolean };

/** What an Autosave needs of the store that it writes to. */
export type Owner = {
  device: Device;
  journal: Journal<Write>;
  findPlace(autosave: Autosave): Promise<Place>;
  onUnsaved(autosave: Autosave): void;
  /** `isCurrent` is false if another tab has played the game further, or deleted it. */
  onSettled(autosave: Autosave, id: string, isCurrent: boolean): void;
};

/**
 * Keeps one game stored as it changes. Each write carries all that the database still lacks, so a
 * failed one loses nothing. If another tab has played on in another way, this one takes a copy.
 */
export class Autosave {
  readonly save: Store<Save>;
  readonly record: GameRecord;
  /** The names of the journal's notes, which go once the database has everything. */
  readonly notes = new Set<string>();
  private noted = 0;
  private writing: Promise<void> | undefined;
  private failed = false;
  private discarded = false;

  constructor(
    private readonly owner: Owner,
    { save, record }: SavedGame,
    /** How many of the record's parts are in the database. */
    private stored: number,
    /** Names this writer's notes, and the copy that it may have to take. */
    public writer = newWriter(),
  ) {
    this.save = new Store(save);
    this.record = record;
  }

  /** Stores these changes, and any facts that have been added to the record. */
  update(changes: Partial<Save>): Promise<boolean> {
    this.save.set({ ...this.save.get(), ...changes, count: this.record.entries.length });
    this.noteInJournal();
    return this.flush();
  }

  /** Says whether all of it has reached the disk. If not, it will be tried again. */
  flush(): Promise<boolean> {
    this.owner.onUnsaved(this);
    return this.owner.device.unsaved.attempt(this, () => (this.writing ??= this.write()));
  }

  /** Takes a new writer name, since it may have been recovered from a tab that is still open. */
  takeOver(): this {
    this.writer = newWriter();
    this.noted = 0;
    return this;
  }

  /** Gives up whatever is not stored yet. */
  discard(): void {
    this.discarded = true;
    this.forgetNotes();
    this.owner.device.unsaved.drop(this);
  }

  private get length(): number {
    return this.record.entries.length + 1;
  }

  /**
   * Whether so little is stored that another tab may remove the game at any moment, as not worth
   * keeping. Each write and each note then carries those few parts again.
   */
  private get mayBeRemoved(): boolean {
    return this.stored <= BRIEF_GAME_PARTS;
  }

  private noteInJournal(): void {
    const from = Math.max(this.noted, this.mayBeRemoved ? 0 : this.stored);
    const after = this.record.entries[from - 2]?.id;
    const at = performance.timeOrigin + performance.now();
    const write = { save: this.save.get(), from, after, parts: partsOf(this.record, from), at };
    const name = noteName(this.writer, write);
    if (!this.owner.journal.note(name, write)) return;
    this.notes.add(name);
    this.noted = this.length;
  }

  private forgetNotes(): void {
    this.owner.journal.forget(this.notes);
    this.notes.clear();
    this.noted = 0;
  }

  private async write(): Promise<void> {
    try {
      let isCurrent: boolean;
      let save: Save;
      do {
        save = this.save.get();
        isCurrent = await this.writeOnce(save);
        this.failed = false;
        if (this.discarded) return;
      } while (save !== this.save.get() || this.stored < this.length);
      this.forgetNotes();
      this.owner.onSettled(this, save.id, isCurrent);
    } catch (error) {
      this.failed = true;
      throw error;
    } finally {
      this.writing = undefined;
    }
  }

  /** Gives false if the database holds a later state of this game, or no longer holds it. */
  private async writeOnce(save: Save): Promise<boolean> {
    const from = this.stored;
    const missing = partsOf(this.record, from);
    const parts = this.failed ? missing.slice(0, PARTS_AFTER_A_FAILURE) : missing;
    const addition = {
      from,
      parts,
      save: parts.length === missing.length ? save : undefined,
      earlier: this.mayBeRemoved ? partsOf(this.record).slice(0, from) : [],
    };
    const { database } = this.owner.device;
    if (await database.run((one) => appendParts(one, save.id, addition))) {
      this.stored += parts.length;
      return true;
    }
    // A tick of the clock is no reason to copy a game, or to bring back a deleted one.
    if (missing.length === 0) return false;
    const place = await this.owner.findPlace(this);
    if (this.discarded) return false;
    if (place.save.id === save.id && place.stored === from)
      throw new Error("The record has a gap.");
    this.stored = place.stored;
    this.noted = 0;
    if (place.save.id !== save.id) this.owner.onSettled(this, save.id, false);
    // A new object even if nothing differs, so that the save is written in the next round.
    this.save.set({ ...this.save.get(), id: place.save.id });
    this.owner.onUnsaved(this);
    return true;
  }
}
