import { Store } from "../lib/store.ts";

/** The part of a game's standing that its time is read from. */
export type Span = { started_at: number | null; ended_at: number | null; penalty_ms?: number };

/** How long a finished game took, with its penalties. */
export const finalTime = ({ started_at, ended_at, penalty_ms = 0 }: Span) =>
  (ended_at ?? 0) - (started_at ?? 0) + penalty_ms;

/** Play time in milliseconds. It stands still while there is any reason to hold it. */
export class PlayClock {
  readonly running = new Store(true);
  private readonly holds = new Set<string>();
  /** The play time, and the moment at which that was true. */
  private time = 0;
  private moment: number;

  constructor(private readonly realTime = () => performance.now()) {
    this.moment = realTime();
  }

  readonly now = (): number => Math.max(0, Math.round(this.exactTime()));

  /** Says what the play time is, or what it was at an earlier moment of real time. */
  set(time: number, moment = this.realTime()): void {
    this.time = time;
    this.moment = moment;
  }

  hold(reason: string, held: boolean): void {
    this.set(this.exactTime());
    if (held) this.holds.add(reason);
    else this.holds.delete(reason);
    this.running.set(this.holds.size === 0);
  }

  private exactTime(): number {
    return this.time + (this.running.get() ? this.realTime() - this.moment : 0);
  }
}
