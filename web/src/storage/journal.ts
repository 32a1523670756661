// A database write that has failed, or is still waiting its turn, dies with the page. Local storage
// takes a write at once, so each is noted there until it is done, and the next page makes up for
// any that are left.
import { setAside } from "../lib/notices.ts";

const PREFIX = "tilenook-unsaved:";
const VERSION = 1;

/** A save, and the parts of its record from number `from` on. */
export type Write = { save: { id: string; touched: number }; from: number; parts: unknown[] };

/** All that one writer noted of one game, as a single write, and the keys of those notes. */
export type Unconfirmed = Write & { writer: string; keys: string[] };

export class Journal {
  constructor(private readonly storage: () => Storage) {}

  /** Gives the note's key, or null if local storage would not take it. */
  note(writer: string, write: Write): string | null {
    const key = `${PREFIX}${writer}:${write.save.id}:${write.from}`;
    try {
      this.storage().setItem(key, JSON.stringify({ version: VERSION, ...write }));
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
    for (const { key, ...write } of this.notes().sort((a, b) => a.from - b.from)) {
      const [, writer = ""] = key.split(":");
      const name = `${writer}:${write.save.id}`;
      const all = merged.get(name) ?? { ...write, parts: [], writer, keys: [] };
      merged.set(name, all);
      all.keys.push(key);
      if (write.from !== all.from + all.parts.length) continue;
      all.save = write.save;
      for (const part of write.parts) all.parts.push(part);
    }
    return [...merged.values()].sort((a, b) => a.save.touched - b.save.touched);
  }

  private notes(): (Write & { key: string })[] {
    return this.entries().flatMap(([key, text]) => {
      let newer = false;
      try {
        const { version, save, from, parts } = JSON.parse(text);
        newer = version > VERSION;
        const isSound = typeof save.id === "string" && from >= 0 && Array.isArray(parts);
        if (version === VERSION && isSound) return [{ key, save, from, parts }];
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
