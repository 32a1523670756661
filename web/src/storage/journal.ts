// A database write that has failed, or is still waiting its turn, dies with the page. Local storage
// takes a write at once, so each is noted there until it is done, and the next page recovers
// any that are left.
import { type StoredThing, setAside } from "../lib/notices.ts";

const VERSION = 1;

export type NoteKind<Note> = { prefix: string; what: StoredThing; isSound(note: Note): boolean };

export class Journal<Note extends object> {
  constructor(
    private readonly storage: () => Storage,
    private readonly kind: NoteKind<Note>,
  ) {}

  /** Says whether local storage took it. A note replaces any earlier one of its name. */
  note(name: string, note: Note): boolean {
    const text = JSON.stringify({ version: VERSION, ...note });
    return this.use((storage) => storage.setItem(this.kind.prefix + name, text)) !== null;
  }

  forget(names: Iterable<string>): void {
    for (const name of names) this.use((storage) => storage.removeItem(this.kind.prefix + name));
  }

  /** The notes of writes that are not known to be done, with their names. */
  notes(): (Note & { name: string })[] {
    const { prefix, what, isSound } = this.kind;
    const all = this.use(Object.entries<string>) ?? [];
    return all.flatMap(([key, text]) => {
      if (!key.startsWith(prefix)) return [];
      let newer = false;
      try {
        // Notes of reviews once had no version.
        const { version = 1, ...note } = JSON.parse(text);
        newer = version > VERSION;
        if (version === VERSION && isSound(note))
          return { ...note, name: key.slice(prefix.length) };
      } catch {
        // It is set aside below.
      }
      setAside(key, what, newer, { [key]: text });
      return [];
    });
  }

  /** Null if local storage is full or blocked. The database alone must then do. */
  private use<Result>(work: (storage: Storage) => Result): Result | null {
    try {
      return work(this.storage());
    } catch {
      return null;
    }
  }
}
