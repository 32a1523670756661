import { Store } from "./store.ts";

/** Something that the person should know about what is kept on the device. */
export type Trouble = { text: string; unreadable?: unknown };

export const troubles = new Store<Trouble[]>([]);
const reported = new Map<string, Trouble>();

function add(key: string, trouble: Trouble): void {
  if (reported.has(key)) return;
  reported.set(key, trouble);
  // Not at once: a page may find trouble while it is being drawn.
  queueMicrotask(() => troubles.set([...troubles.get(), trouble]));
}

export function reportTrouble(error: unknown): void {
  const full = (error as Error | null)?.name === "QuotaExceededError";
  const cause = full ? "This browser’s storage is full" : "This browser is blocking storage";
  add("storage", { text: `${cause}, so what you do now may not be kept. Play goes on.` });
}

/** Tells of a stored thing that cannot be used. It is not deleted, and can be downloaded. */
export function setAside(key: string, what: string, newer: boolean, unreadable: unknown): void {
  const cause = newer ? "comes from a newer version of tilenook" : "is damaged";
  add(key, { text: `${what} ${cause}. It has been set aside, not deleted.`, unreadable });
}

export function everythingSetAside(): unknown[] {
  return [...reported.values()].flatMap(({ unreadable }) =>
    unreadable === undefined ? [] : [unreadable],
  );
}

/** Tells of a file that could not be opened, in place of any earlier such notice. */
export function tell(text: string): void {
  troubles.set([{ text }, ...troubles.get().filter((one) => [...reported.values()].includes(one))]);
}
