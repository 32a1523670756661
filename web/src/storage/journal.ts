// A database write that is still waiting its turn dies with the page. Local storage takes a write
// at once, so each is noted there until it is done, and the next page makes up any that are left.
import { setAside } from "./trouble.ts";

const PREFIX = "tilenook-unsaved:";
const VERSION = 1;

/** A save, and the parts of its record from number `from` on. */
export type Write<Save> = { save: Save; from: number; parts: unknown[] };

const keyOf = ({ save, from }: Write<{ id: string }>) => `${PREFIX}${save.id}:${from}`;

function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    // The database may take the write all the same, and reports its own trouble.
    return undefined;
  }
}

export function forget(write: Write<{ id: string }>): void {
  ifPossible(() => localStorage.removeItem(keyOf(write)));
}

export function journalled<Result>(
  write: Write<{ id: string }>,
  perform: () => Promise<Result>,
): Promise<Result> {
  ifPossible(() =>
    localStorage.setItem(keyOf(write), JSON.stringify({ version: VERSION, ...write })),
  );
  return perform().finally(() => forget(write));
}

/** The writes that are not known to be done, in order, by their save's id. */
export function unconfirmedWrites<Save extends { id: string }>(
  isSave: (value: unknown) => value is Save,
): Map<string, Write<Save>[]> {
  const byId = new Map<string, Write<Save>[]>();
  const keys = ifPossible(() => Object.keys(localStorage)) ?? [];
  for (const key of keys.filter((key) => key.startsWith(PREFIX))) {
    const text = localStorage.getItem(key);
    const { version, save, from, parts } = ifPossible(() => JSON.parse(text ?? "")) ?? {};
    if (version === VERSION && isSave(save) && from >= 0 && Array.isArray(parts)) {
      byId.set(save.id, [...(byId.get(save.id) ?? []), { save, from, parts }]);
    } else if (text !== null) {
      setAside(key, "A saved move", version > VERSION, { [key]: text });
    }
  }
  for (const writes of byId.values()) writes.sort((a, b) => a.from - b.from);
  return byId;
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
