import { Store } from "./store.ts";

export type Cause = "full" | "blocked";

type Write = () => unknown;

/** The writes that have failed. Each is tried again until it succeeds or a later one replaces it. */
export class Unsaved {
  /** Why something is unsaved, or null when everything is stored. */
  readonly cause = new Store<Cause | null>(null);
  private readonly latest = new Map<unknown, Write>();
  private readonly failed = new Map<unknown, Cause>();

  /** Makes a write, in place of any earlier one under its key. Says whether it succeeded. */
  async attempt(key: unknown, write: Write): Promise<boolean> {
    this.latest.set(key, write);
    try {
      await write();
      if (this.latest.get(key) === write) this.drop(key);
      return true;
    } catch (error) {
      if (this.latest.get(key) === write) {
        const full = (error as Error | null)?.name === "QuotaExceededError";
        this.failed.set(key, full ? "full" : "blocked");
        this.publish();
      }
      return false;
    }
  }

  has(key: unknown): boolean {
    return this.latest.has(key);
  }

  drop(key: unknown): void {
    this.latest.delete(key);
    this.failed.delete(key);
    this.publish();
  }

  readonly retry = async (): Promise<void> => {
    const failures = [...this.latest].filter(([key]) => this.failed.has(key));
    await Promise.all(failures.map(([key, write]) => this.attempt(key, write)));
  };

  private publish(): void {
    const [cause = null] = this.failed.values();
    this.cause.set(cause);
  }
}

export const unsaved = new Unsaved();
