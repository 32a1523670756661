import { Store } from "./store.ts";

export type StoredThing = "game" | "deck" | "reviews" | "setting";

type SetAside = { kind: "set-aside"; what: StoredThing; newer: boolean; content: unknown };

/** Something that the person should know, shown in the bar until it is dismissed. */
export type Notice = SetAside | { kind: "unreadable-storage" } | { kind: "text"; text: string };

export const notices = new Store<Notice[]>([]);
const reported = new Map<string, Notice>();

function reportOnce(key: string, notice: Notice): void {
  if (reported.has(key)) return;
  reported.set(key, notice);
  // A page may find the fault while it is being drawn, when React allows no update.
  queueMicrotask(() => notices.set([...notices.get(), notice]));
}

export function reportUnreadableStorage(): void {
  reportOnce("storage", { kind: "unreadable-storage" });
}

/** Reports a stored thing that cannot be used. It is not deleted, and can be downloaded. */
export function setAside(key: string, what: StoredThing, newer: boolean, content: unknown): void {
  reportOnce(key, { kind: "set-aside", what, newer, content });
}

export function everythingSetAside(): unknown[] {
  return [...reported.values()].flatMap((notice) =>
    notice.kind === "set-aside" ? [notice.content] : [],
  );
}

/** Shows a sentence, in place of any earlier one. */
export function showText(text: string): void {
  notices.set([{ kind: "text", text }, ...notices.get().filter(({ kind }) => kind !== "text")]);
}
