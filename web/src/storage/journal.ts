// A database write that is still waiting its turn dies with the page. Local storage takes a write
// at once, so each is noted there until it is done, and the next page makes up any that are left.
import { newId } from "../lib/ids.ts";
import { setAside } from "../lib/trouble.ts";

const PREFIX = "tilenook-unsaved:";
const VERSION = 1;
// Two tabs may be writing different moves under one number.
const PAGE = newId();

/** A save, and the parts of its record from number `from` on. */
export type Write<Save> = { save: Save; from: number; parts: unknown[] };

type Noted<Save> = Write<Save> & { key: string };

function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    // The database may take the write all the same, and reports its own trouble.
    return undefined;
  }
}

export function forget({ key }: { key: string }): void {
  ifPossible(() => localStorage.removeItem(key));
}

export function journalled<Result>(
  write: Write<{ id: string }>,
  perform: () => Promise<Result>,
): Promise<Result> {
  const key = `${PREFIX}${PAGE}:${write.save.id}:${write.from}`;
  ifPossible(() => localStorage.setItem(key, JSON.stringify({ version: VERSION, ...write })));
  return perform().finally(() => forget({ key }));
}

/** The writes that are not known to be done: a list, in order, for each page and game. */
export function unconfirmedWrites<Save>(
  isSave: (value: unknown) => value is Save,
): Noted<Save>[][] {
  const lists = new Map<string, Noted<Save>[]>();
  const keys = ifPossible(() => Object.keys(localStorage)) ?? [];
  for (const key of keys.filter((key) => key.startsWith(PREFIX))) {
    const text = localStorage.getItem(key);
    const { version, save, from, parts } = ifPossible(() => JSON.parse(text ?? "")) ?? {};
    if (version === VERSION && isSave(save) && from >= 0 && Array.isArray(parts)) {
      const list = key.replace(/\d+$/, "");
      lists.set(list, [...(lists.get(list) ?? []), { key, save, from, parts }]);
    } else if (text !== null) {
      setAside(key, "A saved move", version > VERSION, { [key]: text });
    }
  }
  return [...lists.values()].map((writes) => writes.sort((a, b) => a.from - b.from));
}

/**
 * Lays one game's writes over its stored parts. Gives the one write that makes up for them, or null
 * if nothing is missing. It has `forked` if another tab has played the game on in another way.
 */
export function missingWrite<Save>(
  stored: unknown[],
  writes: Write<Save>[],
): (Write<Save> & { forked: boolean }) | null {
  const parts = [...stored];
  let latest: Save | undefined;
  let forked = false;
  for (const write of writes) {
    // A gap means that the game has been deleted.
    if (write.from > parts.length) break;
    for (const [offset, part] of write.parts.entries()) {
      const number = write.from + offset;
      if (JSON.stringify(parts[number]) === JSON.stringify(part)) continue;
      forked ||= number < parts.length;
      parts.splice(number, Infinity, part);
      latest = write.save;
    }
  }
  if (!latest) return null;
  const from = forked ? 0 : stored.length;
  return { save: latest, from, parts: parts.slice(from), forked };
}
