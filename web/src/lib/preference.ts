import { setAside } from "./notices.ts";
import { Signal, Store } from "./store.ts";
import { unsaved } from "./unsaved.ts";
import { local, plainName } from "./whose.ts";

const VERSION = 1;
export const PREFIX = "tilenook:";

/** The key of each setting or seat that is stored, by this tab, another or a merge. */
export const localChanges = new Signal<string>();
globalThis.addEventListener?.("storage", ({ key }) => key && localChanges.emit(plainName(key)));

/** A small value kept in local storage. If storage is blocked, full or damaged, play goes on. */
export class Preference<Value> extends Store<Value> {
  private readonly key: string;
  /** Stored text that could not be used. It is copied aside before it is overwritten. */
  private unreadable: string | null = null;
  /** When it was set. Each time is later than the last, whatever the clock says. */
  private at = 0;
  private text: string | null = null;

  constructor(
    name: string,
    private readonly fallback: Value,
    private readonly accepts: (value: unknown) => boolean = (value) =>
      typeof value === typeof fallback,
  ) {
    super(fallback);
    this.key = PREFIX + name;
    this.load();
    localChanges.subscribe((key) => key === this.key && this.load());
  }

  override set(value: Value): void {
    super.set(value);
    this.at = Math.max(Date.now(), this.at + 1);
    const text = JSON.stringify({ version: VERSION, value, at: this.at });
    void unsaved.attempt(this.key, () => {
      if (this.unreadable !== null)
        local().setItem(`${this.key}:aside:${Date.now()}`, this.unreadable);
      this.unreadable = null;
      local().setItem(this.key, text);
      this.text = text;
      localChanges.emit(this.key);
    });
  }

  forget(): void {
    super.set(this.fallback);
    this.text = null;
    void unsaved.attempt(this.key, () => local().removeItem(this.key));
  }

  private load(): void {
    let text: string | null = null;
    let stored: { version?: number; value?: Value; at?: number } | undefined;
    try {
      text = local().getItem(this.key);
      if (text === this.text) return;
      this.text = text;
      stored = JSON.parse(text ?? "{}");
      this.at = Math.max(this.at, Number(stored?.at) || 0);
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
      setAside(this.key, "setting", Number(stored?.version) > VERSION, {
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
