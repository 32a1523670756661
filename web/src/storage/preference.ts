import { Store } from "../store.ts";

const VERSION = 1;

/** A small value kept in local storage. If storage is blocked, full or damaged, play goes on. */
export class Preference<Value> extends Store<Value> {
  private readonly key: string;

  constructor(
    name: string,
    private readonly fallback: Value,
    private readonly accepts: (value: unknown) => boolean = (value) =>
      typeof value === typeof fallback,
  ) {
    super(fallback);
    this.key = `tilenook:${name}`;
    this.load();
    addEventListener("storage", (event) => event.key === this.key && this.load());
  }

  override set(value: Value): void {
    super.set(value);
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, value }));
    } catch {
      // The value still holds until the page is closed.
    }
  }

  private load(): void {
    try {
      const stored = JSON.parse(localStorage.getItem(this.key) ?? "{}");
      const usable = stored.version === VERSION && this.accepts(stored.value);
      super.set(usable ? stored.value : this.fallback);
    } catch {
      super.set(this.fallback);
    }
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
