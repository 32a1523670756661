import { Store } from "../store.ts";
import { reportTrouble, setAside } from "./trouble.ts";

const VERSION = 1;
const PREFIX = "tilenook:";

/** A small value kept in local storage. If storage is blocked, full or damaged, play goes on. */
export class Preference<Value> extends Store<Value> {
  private readonly key: string;
  private unreadable: string | null = null;

  constructor(
    name: string,
    private readonly fallback: Value,
    private readonly accepts: (value: unknown) => boolean = (value) =>
      typeof value === typeof fallback,
  ) {
    super(fallback);
    this.key = PREFIX + name;
    this.load();
    addEventListener("storage", (event) => event.key === this.key && this.load());
  }

  override set(value: Value): void {
    super.set(value);
    try {
      if (this.unreadable !== null)
        localStorage.setItem(`${this.key}:aside:${Date.now()}`, this.unreadable);
      this.unreadable = null;
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, value }));
    } catch (error) {
      // The value still holds until the page is closed.
      reportTrouble(error);
    }
  }

  private load(): void {
    let text: string | null = null;
    let stored: { version?: number; value?: Value } | undefined;
    try {
      text = localStorage.getItem(this.key);
      stored = JSON.parse(text ?? "{}");
      if (stored?.version === VERSION && this.accepts(stored.value)) {
        this.unreadable = null;
        super.set(stored.value as Value);
        return;
      }
    } catch {
      // It is unreadable, or there is no storage to read.
    }
    this.unreadable = text;
    if (text !== null)
      setAside(this.key, "A setting or best", Number(stored?.version) > VERSION, {
        [this.key]: text,
      });
    super.set(this.fallback);
  }
}

export function oneOf(choices: readonly unknown[]): (value: unknown) => boolean {
  return (value) => choices.includes(value);
}

/** Preferences of one kind, such as a best for each level, each stored under its own key. */
export function preferenceFamily<Value>(
  family: string,
  fallback: Value,
  accepts: (value: unknown) => boolean,
): (member: string) => Preference<Value> {
  const opened = new Map<string, Preference<Value>>();
  return (member) => {
    const found = opened.get(member) ?? new Preference(`${family}:${member}`, fallback, accepts);
    opened.set(member, found);
    return found;
  };
}

/** Every preference as it is stored. The keys to seats in rooms are not preferences. */
export function storedSettings(): [string, string][] {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** Takes the settings that this device lacks, and of two bests the better. */
export function mergeSettings(settings: [string, string][]): void {
  for (const [key, text] of settings.filter(([key]) => key.startsWith(PREFIX))) {
    try {
      const ours = localStorage.getItem(key);
      const isBest = key.startsWith(`${PREFIX}memory-best:`) && !key.includes(":aside:");
      localStorage.setItem(key, ours === null ? text : isBest ? betterOf(ours, text) : ours);
      dispatchEvent(new StorageEvent("storage", { key }));
    } catch (error) {
      if (error instanceof DOMException) reportTrouble(error);
    }
  }
}

function betterOf(ours: string, theirs: string): string {
  const [a, b] = [JSON.parse(ours), JSON.parse(theirs)];
  const value = {
    moves: Math.min(a.value.moves, b.value.moves),
    time: Math.min(a.value.time, b.value.time),
    score: Math.max(a.value.score, b.value.score),
  };
  const sound = a.version === b.version && Object.values(value).every(Number.isInteger);
  return sound ? JSON.stringify({ ...a, value }) : ours;
}
