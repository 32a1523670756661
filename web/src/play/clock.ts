import { Store } from "../lib/store.ts";

/** Play time in milliseconds. It stands still while anything holds it. */
export class PlayClock {
  readonly running = new Store(true);
  private readonly holds = new Set<string>();
  private origin = performance.now();
  private heldAt = 0;

  /** The play time at a moment of `performance.now()`. */
  readonly now = (moment = performance.now()): number =>
    Math.max(0, Math.round((this.running.get() ? moment : this.heldAt) - this.origin));

  set(time: number, moment = performance.now()): void {
    this.origin = (this.running.get() ? moment : this.heldAt) - time;
  }

  hold(reason: string, held: boolean): void {
    const time = this.now();
    if (held) this.holds.add(reason);
    else this.holds.delete(reason);
    this.heldAt = performance.now();
    this.origin = this.heldAt - time;
    this.running.set(this.holds.size === 0);
  }
}
