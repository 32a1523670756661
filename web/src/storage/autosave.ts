import type { Entry, GameRecord, Summary } from "../engine/generated/core.ts";
import { newId } from "../lib/ids.ts";
import { amend, extend, removeGame, type Save, saves, writeGame } from "./saves.ts";

/** Where this tab stands in a game. Another tab may have played the same one further. */
export type Bookmark = Pick<Save, "id" | "count" | "clock">;

const key = (game: string) => `tilenook-playing:${game}`;

/** This tab's, or the last that any tab made. A closing tab has time for these, but no database. */
export function bookmarkOf(
  game: string,
  store: "sessionStorage" | "localStorage",
): Bookmark | null {
  try {
    const { version, ...bookmark } = JSON.parse(window[store].getItem(key(game)) ?? "{}");
    return version === 1 ? bookmark : null;
  } catch {
    return null;
  }
}

/** The save as this tab left it. */
export function asBookmarked(save: Save, bookmark: Bookmark): Save {
  if (bookmark.count > save.count) return save;
  if (bookmark.count === save.count) return { ...save, ...bookmark };
  const { summary: _, ...unfinished } = save;
  return { ...unfinished, ...bookmark, over: false };
}

/** Keeps one game stored as it is played. If another tab gets in first, this one takes a copy. */
export class Keeper {
  private failed = false;

  constructor(
    public save: Save,
    readonly record: GameRecord,
    private readonly onCopied: () => void,
  ) {
    this.bookmark();
  }

  async storeWhole(): Promise<void> {
    this.bookmark();
    this.failed = !(await writeGame({ save: this.save, record: this.record }));
  }

  add(entry: Entry, over: boolean, clock: number): void {
    this.record.entries.push(entry);
    const played = this.save.played || entry.seat !== null;
    this.save = {
      ...this.save,
      count: this.save.count + 1,
      played,
      over,
      clock,
      touched: Date.now(),
    };
    this.bookmark();
    void this.store(entry);
  }

  noteClock(clock: number): void {
    if (this.save.over || clock === this.save.clock) return;
    this.save = { ...this.save, clock };
    this.bookmark();
    if (this.save.played && !document.hidden) void this.store();
  }

  noteSummary(summary: Summary): void {
    this.save = { ...this.save, over: true, summary };
    void this.store();
  }

  /** A game in which nothing was done is not worth keeping. */
  leave(clock: number): void {
    if (this.save.played) this.noteClock(clock);
    else void removeGame(this.save.id, this.save.count);
  }

  private async store(entry?: Entry): Promise<void> {
    const { save } = this;
    if (this.failed) {
      saves.note(save);
      // Room may have been made since. Trying less often keeps a long game from slowing.
      if (entry && (save.over || save.count % 50 === 0)) await this.storeWhole();
      return;
    }
    if (!entry) return amend(save, () => save === this.save);
    const outcome = await extend(save, entry);
    this.failed ||= outcome === undefined;
    if (outcome !== "overtaken" || this.failed || save.id !== this.save.id) return;
    this.save = { ...this.save, id: newId() };
    this.onCopied();
    await this.storeWhole();
  }

  private bookmark(): void {
    const { id, count, clock, game } = this.save;
    try {
      const text = JSON.stringify({ version: 1, id, count, clock });
      for (const store of [sessionStorage, localStorage]) store.setItem(key(game), text);
    } catch {
      // A reload then finds the newest unfinished game instead.
    }
  }
}
