import type { GameRecord } from "../../engine/generated/core.ts";
import { setAside } from "../../lib/notices.ts";
import { Collection, fits, type Stored } from "../collection.ts";
import { type Device, device } from "../device.ts";
import { Journal } from "../journal.ts";
import { Autosave, BRIEF_GAME_PARTS, type Owner, type Place } from "./autosave.ts";
import {
  addGames,
  appendParts,
  deleteGame,
  partsOf,
  readParts,
  recordOf,
  sharedLength,
  withPictureNames,
} from "./moves.ts";
import { GAME_NOTES, type Unconfirmed, unconfirmed } from "./notes.ts";
import {
  copyId,
  isOwn,
  newestFirst,
  originalId,
  SAVE_FORMAT,
  type Save,
  type SavedGame,
} from "./save.ts";

/** The upgrade is fetched only by a browser that still has a save of version 1. */
async function upgraded(stored: unknown, record: GameRecord): Promise<unknown> {
  if ((stored as Stored).version !== 1) return stored;
  return (await import("../upgrades/saves.ts")).upgradeSave(stored, record);
}

const bookmarkKey = (game: string) => `tilenook-playing:${game}`;

/** The games on this device. Each is a save, and a record that the rules can replay. */
export class SaveStore extends Collection<Save> {
  /** The games that the database does not have in full, by id. */
  private readonly pending = new Map<string, Autosave>();
  private readonly owner: Owner;

  constructor(device: Device) {
    super(device, SAVE_FORMAT);
    this.owner = {
      device,
      journal: new Journal(device.local, GAME_NOTES),
      findPlace: (autosave) =>
        this.findPlace(autosave.save.get(), partsOf(autosave.record), autosave.writer, (id) =>
          this.storedParts(id),
        ),
      onUnsaved: (autosave) => {
        this.pending.set(autosave.save.get().id, autosave);
        this.remember(autosave.save.get());
      },
      onSettled: (autosave, id, isCurrent) => {
        if (this.pending.get(id) === autosave) this.pending.delete(id);
        if (isCurrent) this.tellOtherTabs(id);
        else void this.refresh(id);
      },
    };
  }

  /**
   * Gives whatever is stored, for the rules to judge, or no more than its first `facts`. Rejects if
   * the database cannot be read.
   */
  async readRecord(id: string, facts?: number): Promise<GameRecord> {
    return recordOf(await this.knownParts(id, facts === undefined ? undefined : facts + 1));
  }

  /** Begins to store a new game. */
  create(game: SavedGame): Autosave {
    const autosave = new Autosave(this.owner, game, 0);
    void autosave.update({});
    return autosave;
  }

  /** Stores whole games, unless an id is taken. A failed write rejects, and leaves nothing. */
  async addWhole(...games: SavedGame[]): Promise<boolean> {
    if (games.some(({ save }) => this.known.has(save.id))) return false;
    if (!(await this.device.database.run((one) => addGames(one, games)))) return false;
    this.remember(...games.map(({ save }) => save));
    for (const { save } of games) this.tellOtherTabs(save.id);
    return true;
  }

  /** Takes up a stored game, to play on. Rejects if the database cannot be read. */
  async open(save: Save): Promise<Autosave> {
    const pending = this.pending.get(save.id);
    if (pending) return pending.takeOver();
    const parts = await this.storedParts(save.id);
    const game = { save: this.known.get(save.id) ?? save, record: recordOf(parts) };
    return new Autosave(this.owner, game, parts.length);
  }

  /** The saves that the database has. Unlike `all`, it rejects if they cannot be read. */
  async storedSaves(among?: IDBKeyRange): Promise<Save[]> {
    await this.loaded();
    const rows = await this.device.database.run((one) => one.getAll("games", among));
    // A row of version 1 may not have been written back yet.
    const upgraded = rows.map((row) => (row?.version === 1 ? this.known.get(row.id) : row));
    return upgraded.filter((row) => fits(SAVE_FORMAT, row));
  }

  /** What the database has of a game and its copies. */
  async storedCopies(id: string): Promise<SavedGame[]> {
    const saves = await this.storedSaves(IDBKeyRange.bound(id, copyId(id, "\uffff")));
    const games = saves
      .filter((save) => originalId(save.id) === id)
      .map(async (save) => ({ save, record: recordOf(await this.storedParts(save.id)) }));
    return Promise.all(games);
  }

  /** Stores a game that goes on from `from` stored parts. Gives false if a tab was quicker. */
  async extend({ save, record }: SavedGame, from: number): Promise<boolean> {
    const addition = { from, parts: partsOf(record, from), save };
    const isStored = await this.device.database.run((one) => appendParts(one, save.id, addition));
    await this.refresh(save.id);
    this.tellOtherTabs(save.id);
    return isStored;
  }

  /** Stores the saves of finished games again, unless they have been deleted since. */
  async amend(amended: Save[]): Promise<void> {
    const write = (save: Save) =>
      this.device.database
        .run((one) => appendParts(one, save.id, { from: save.count + 1, parts: [], save }))
        // They hold for this visit, and the next one amends them again.
        .catch(() => {});
    const kept = amended.filter(({ id }) => this.known.has(id));
    this.remember(...kept);
    await Promise.all(kept.map(write));
  }

  /** Stores a finished game in place of another record of it. */
  async replace(game: SavedGame): Promise<boolean> {
    await this.device.database.run((one) => addGames(one, [game], true));
    await this.refresh(game.save.id);
    this.tellOtherTabs(game.save.id);
    return true;
  }

  override async remove(id: string): Promise<void> {
    this.dropPending(id);
    this.forget(id);
    await this.write(id, () => this.device.database.run((one) => deleteGame(one, id)));
  }

  /** Removes a game that is not worth keeping, unless another tab has played it further. */
  async removeUnlessPlayedOn({ id, count }: Save): Promise<void> {
    if (count >= BRIEF_GAME_PARTS) return;
    this.dropPending(id);
    this.forget(id);
    try {
      if (await this.device.database.run((one) => deleteGame(one, id, count + 1))) return;
      await this.refresh(id);
    } catch {
      // It stays, but no list shows it.
    }
  }

  retryFailedWrites(): Promise<void> {
    return this.device.unsaved.retry();
  }

  /** Remembers where this tab is in a game, for after a reload. */
  bookmark({ save, record }: Autosave): void {
    const { id, game, count } = save.get();
    const bookmark = { version: 1, id, count, last: record.entries.at(-1)?.id };
    try {
      this.device.session().setItem(bookmarkKey(game), JSON.stringify(bookmark));
    } catch {
      // A reload then finds the newest game instead.
    }
  }

  /** Whether this tab was last showing the game as it now stands. */
  isBookmarked({ game, id, count }: Save): boolean {
    const bookmark = this.readBookmark(game);
    return bookmark.id === id && bookmark.count === count;
  }

  /** The latest state of the game that this tab was playing, or else the newest of its kind. */
  async lastPlayed(game: string): Promise<Save | undefined> {
    const [newest] = (await this.all())
      .filter((save) => save.game === game && isOwn(save) && save.room === undefined)
      .sort(newestFirst);
    try {
      const { id = "", count = 0, last } = this.readBookmark(game);
      // Moves that were recovered from the journal may have gone into a copy.
      const copies = this.copiesOf(id);
      for (const candidate of copies.length > 0 ? [id, ...copies] : [])
        if ((await this.readRecord(candidate)).entries[count - 1]?.id === last)
          return this.known.get(candidate) ?? newest;
      return this.known.get(id) ?? newest;
    } catch {
      return newest;
    }
  }

  protected override isUnsaved(id: string): boolean {
    return this.pending.has(id) || super.isUnsaved(id);
  }

  protected override async load(): Promise<void> {
    await super.load();
    for (const write of unconfirmed(this.owner.journal)) {
      // If the database cannot be read, the notes wait for a later visit.
      if (!this.pending.get(write.save.id)?.notes.has(write.names[0] ?? ""))
        await this.recover(write).catch(() => {});
    }
  }

  protected override async accept(key: string, item: unknown): Promise<Save | undefined> {
    if ((item as Stored | null)?.version !== 1) return super.accept(key, item);
    const parts = await this.storedParts(key, (item as Save).over ? 1 : undefined);
    const save = await super.accept(key, await upgraded(item, recordOf(parts)));
    // If this write fails, the next visit upgrades the save again.
    if (save)
      this.device.database
        .run((one) => appendParts(one, key, { from: save.count + 1, parts: [], save }))
        .catch(() => {});
    return save;
  }

  protected override belongingsOf(id: string): Promise<unknown> {
    return this.storedParts(id);
  }

  private readBookmark(game: string): { id?: string; count?: number; last?: string } {
    try {
      return JSON.parse(this.device.session().getItem(bookmarkKey(game)) ?? "{}") ?? {};
    } catch {
      return {};
    }
  }

  private storedParts(id: string, most?: number): Promise<unknown[]> {
    return readParts(this.device.database, id, most);
  }

  private async knownParts(id: string, most?: number): Promise<unknown[]> {
    const pending = this.pending.get(id);
    return pending ? partsOf(pending.record).slice(0, most) : this.storedParts(id, most);
  }

  /** The ids of the other games that began as the same game as this one. */
  private copiesOf(id: string): string[] {
    return [...this.known.keys()].filter(
      (other) => other !== id && originalId(other) === originalId(id),
    );
  }

  private dropPending(id: string): void {
    this.pending.get(id)?.discard();
    this.pending.delete(id);
  }

  /** Finds the id, its own or a copy's, under which a game contradicts nothing that is kept. */
  private async findPlace(
    save: Save,
    parts: unknown[],
    writer: string,
    read = (id: string) => (this.known.has(id) ? this.knownParts(id) : Promise.resolve([])),
  ): Promise<Place> {
    let untried: string[] | undefined;
    let { id, id: copy } = save;
    for (;;) {
      const kept = await read(id);
      const stored = sharedLength(parts, kept);
      if (stored === Math.min(parts.length, kept.length))
        return { save: { ...save, id }, stored, overtaken: kept.length > parts.length };
      untried ??= this.copiesOf(save.id);
      if (untried.length === 0) copy = copyId(copy, writer);
      id = untried.shift() ?? copy;
    }
  }

  /** The stored parts that a note goes on from. Earlier notes may have gone into a copy. */
  private async partsBefore(id: string, from: number, after?: string) {
    if (from === 0) return [];
    for (const candidate of [id, ...this.copiesOf(id)]) {
      const parts = await this.storedParts(candidate, from);
      const last = recordOf(parts).entries.at(-1);
      if (parts.length === from && (after === undefined || last?.id === after)) return parts;
    }
    return undefined;
  }

  /** Stores what a page had noted in the journal, and may not have got into the database. */
  private async recover({ writer, names, from, ...write }: Unconfirmed): Promise<void> {
    const { journal } = this.owner;
    const before = await this.partsBefore(write.save.id, from, write.after);
    // The game has been deleted since.
    if (!before) return journal.forget(names);
    const parts = await withPictureNames([...before, ...write.parts]);
    const record = recordOf(parts);
    const save = await upgraded(write.save, record);
    if (!fits(SAVE_FORMAT, save)) {
      const newer = (save as Stored).version > SAVE_FORMAT.version;
      return setAside(`${writer}:${write.save.id}`, "game", newer, { save, record });
    }
    const place = await this.findPlace(save, parts, writer);
    const earlier = this.pending.get(place.save.id);
    const known = this.known.get(place.save.id);
    const isLater = known?.count === save.count && (known.summary || known.clock > save.clock);
    if (place.overtaken || (isLater && place.stored === parts.length)) {
      for (const name of names) earlier?.notes.add(name);
      if (!earlier) journal.forget(names);
      return;
    }
    // Most reloads leave a note of the clock alone, and a long game must not be written again for it.
    const stored = earlier ? 0 : place.stored;
    const autosave = new Autosave(this.owner, { save: place.save, record }, stored, writer);
    for (const name of [...names, ...(earlier?.notes ?? [])]) autosave.notes.add(name);
    earlier?.notes.clear();
    earlier?.discard();
    await autosave.flush();
  }
}

export const saves = new SaveStore(device);
