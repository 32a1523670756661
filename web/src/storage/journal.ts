// A database write that has failed, or is still waiting its turn, dies with the page. Local storage
// takes a write at once, so each is noted there until it is done, and the next page recovers
// any that are left.
import { setAside } from "../lib/notices.ts";

const PREFIX = "tilenook-unsaved:";
const VERSION = 1;

/** A save, and the parts of its record from number `from` on, which follow the fact `after`. */
export type Write = { save: { id: string }; from: number; after?: string; parts: unknown[] };

/** All that one writer noted of one game, as a single write, and the keys of those notes. */
export type Unconfirmed = Write & { writer: string; keys: string[]; at: number };

export class Journal {
  constructor(private readonly storage: () => Storage) {}

  /** Gives the note's key, or null if local storage would not take it. */
  note(writer: string, write: Write): string | null {
    // Notes of the save alone replace each other, and never a note of a move.
    const key = `${PREFIX}${writer}:${write.save.id}:${write.parts.length ? write.from : "save"}`;
    const at = performance.timeOrigin + performance.now();
    try {
      this.storage().setItem(key, JSON.stringify({ version: VERSION, at, ...write }));
      return key;
    } catch {
      return null;
    }
  }

  forget(keys: Iterable<string>): void {
    for (const key of keys) this.storage().removeItem(key);
  }

  /** The writes that are not known to be done, oldest first. */
  unconfirmed(): Unconfirmed[] {
    const merged = new Map<string, Unconfirmed>();
    const notes = this.notes().sort((a, b) => a.from - b.from || a.parts.length - b.parts.length);
    for (const { key, ...write } of notes) {
      const [, writer = ""] = key.split(":");
      const name = `${writer}:${write.save.id}`;
      const all = merged.get(name) ?? { ...write, parts: [], writer, keys: [] };
      merged.set(name, all);
      all.keys.push(key);
      // Notes may overlap, but nothing that follows a gap can be used.
      const overlap = all.from + all.parts.length - write.from;
      if (overlap < 0) continue;
      for (const part of write.parts.slice(overlap)) all.parts.push(part);
      if (write.at >= all.at) Object.assign(all, { save: write.save, at: write.at });
    }
    return [...merged.values()].sort((a, b) => a.at - b.at);
  }

  private notes(): (Write & { key: string; at: number })[] {
    return this.entries().flatMap(([key, text]) => {
      let newer = false;
      try {
        const { version, at = 0, save, from, after, parts } = JSON.parse(text);
        newer = version > VERSION;
        const isSound = typeof save.id === "string" && from >= 0 && Array.isArray(parts);
        if (version === VERSION && isSound) return [{ key, at, save, from, after, parts }];
      } catch {
        // It is set aside below.
      }
      setAside(key, "game", newer, { [key]: text });
      return [];
    });
  }

  private entries(): [string, string][] {
    try {
      return Object.entries(this.storage()).filter(([key]) => key.startsWith(PREFIX));
    } catch {
      return [];
    }
  }
}
