// One tab's sync: what it does in a round, and what a person can ask of it. It has no timers.
import type { Ending } from "../engine/generated/sync.ts";
import { Signal, Store } from "../lib/store.ts";
import type { Database } from "../storage/database.ts";
import { changedSince, copyOf, drain, Exchange, type Surroundings } from "./exchange.ts";
import { newKey, readKey } from "./keys.ts";
import {
  type Leaving,
  Ledger,
  type Linked,
  Overtaken,
  type Reading,
  type Standing,
  UNREAD,
} from "./ledger.ts";
import { keepCookie, recallCookie } from "./server.ts";
import { type Cause, codeOf, isEnding, SyncError, type SyncStatus } from "./status.ts";

/** What the cookie holds in place of a key, so that sync stays off when storage is wiped. */
const OFF = "off";
const DAY_MS = 86_400_000;

export type Tab = Surroundings & {
  database: Database;
  status: Store<SyncStatus>;
  began: Signal;
  now(): number;
  /** A key that a class has handed to its pupil. The device's cookie is then never touched. */
  givenKey?: string;
  isWorthCompacting?: typeof isWorthCompacting;
};

/** Each test weighs the waste against the copy's size, so the work is in step with what was sent. */
function isWorthCompacting({ changes, size, replaced }: Reading, isFull: boolean): boolean {
  if (isFull) return replaced > size / 10;
  return changes > 1000 + size / 50_000 || replaced > 2_000_000 + size / 2;
}

function linked(key: string, leaving: Leaving[] = []): Linked {
  return { phase: "on", key, reading: UNREAD, leaving, mended: [], compacted: 0 };
}

/** The copies that are left behind when a device goes on under another key. */
function copiesOf(standing: Standing, reason: Ending): Leaving[] {
  if (standing.phase !== "on") return [];
  return [...standing.leaving, { key: standing.key, cursor: standing.reading.cursor, reason }];
}

/** Resolves also if the copy is gone already. */
async function unlessGone<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (codeOf(error) !== "no-copy" && !isEnding(codeOf(error))) throw error;
  }
}

/** Does some work until no other tab or device has come between its steps. */
async function untilUnopposed<Result>(work: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Overtaken) && codeOf(error) !== "stale") throw error;
    }
  }
}

export class Syncer {
  /** The copy that this tab last found itself linked to, and how far it had read. */
  readonly link = new Store<{ key: string; cursor: string } | null>(null);
  /** Fires when the person has changed which copy this browser uses. */
  readonly relinked = new Signal();
  /** Fires when this tab has cleared the device. Every page of it must be loaded again. */
  readonly cleared = new Signal();
  /** True once the copy's decks and keys have been fetched, or cannot be. */
  readonly hasFirst = new Store(false);
  /** Resolves when the rounds that have been asked for are over. */
  running: Promise<void> = Promise.resolve();
  /** What this page last found or put in the cookie. */
  private cookie: string | null | undefined;
  /** If the ledger is empty after this, storage was cleared, and what the page remembers is old. */
  private hasHadStanding = false;
  private next: Promise<void> | undefined;
  private changes = 0;

  constructor(private readonly tab: Tab) {}

  /** The collection has changed, so the server no longer has everything. */
  noteChange(): void {
    this.changes++;
    if (this.tab.status.get().phase === "up-to-date") this.tab.status.set({ phase: "working" });
  }

  /** Brings this device and its copy level, and sets the status. It never rejects. */
  round(): Promise<void> {
    this.next ??= this.running.then(() => {
      this.next = undefined;
      return this.runRound();
    });
    this.running = this.next;
    return this.next;
  }

  /** The key for a link or a recovery key. It begins sync if need be, so that the copy is there. */
  async linkKey(): Promise<string> {
    await this.change((standing) => (standing.phase === "on" ? standing : linked(newKey())));
    const { standing } = await Ledger.open(this.tab.database);
    if (standing.phase !== "on") throw new SyncError("no-copy");
    if (!standing.reading.cursor) await copyOf(this.tab.send, standing.key).make();
    return standing.key;
  }

  /** What linking would do. With `endsOwnCopy`, devices linked to this one must be linked again. */
  async preview(key: string) {
    const { bytes } = await copyOf(this.tab.send, key).head();
    const { standing } = await untilUnopposed(() => this.recalled());
    const isOwnCopy = standing.phase === "on" && standing.key === key;
    return { bytes, isOwnCopy, endsOwnCopy: standing.phase === "on" && !isOwnCopy };
  }

  /** Joins what this device has with that key's copy. The status then tells how it goes. */
  async linkTo(key: string): Promise<void> {
    await copyOf(this.tab.send, key).head();
    await this.change((standing) => {
      if (standing.phase === "on" && standing.key === key) return standing;
      const leaving = copiesOf(standing, "moved").filter((copy) => copy.key !== key);
      return linked(key, leaving);
    });
  }

  /** Moves to a new key and ends the old one's copy. Rejects if that copy is still open. */
  async changeKey(): Promise<void> {
    await this.drainCopies();
    const key = newKey();
    // A server that has no room for a new copy says so while the old one is still in use.
    await copyOf(this.tab.send, key).make();
    await this.change((standing) => linked(key, copiesOf(standing, "key-changed")));
    await this.round();
    const { standing } = await Ledger.open(this.tab.database);
    const isOpen = standing.phase === "on" && standing.leaving.some(isShutOut);
    if (isOpen) throw new SyncError("unreachable");
  }

  /** Deletes the copy, once this device has all that it holds. */
  async switchOff(): Promise<void> {
    for (const { key } of await this.drainCopies())
      await unlessGone(copyOf(this.tab.send, key).end("switched-off"));
    await this.change(() => ({ phase: "off" }));
    await this.round();
  }

  /** Begins a new copy, after sync was switched off or the copy was ended. */
  async switchOn(): Promise<void> {
    await this.change((standing) => (standing.phase === "on" ? standing : linked(newKey())));
  }

  /**
   * Takes the key and everything else off this device, and leaves the copy. If something is not
   * kept there, it does nothing and gives false, unless it is to go on `anyway`.
   */
  async unlinkAndClear({ anyway = false } = {}): Promise<boolean> {
    if (!anyway) {
      await this.round();
      if (!(await this.isAllKept())) return false;
    }
    // Only the server can clear the cookie, so this fails while nothing has been touched.
    await keepCookie(this.tab.send, null);
    await this.change(() => ({ phase: "clearing" }));
    await this.round();
    const status = this.tab.status.get();
    if (status.phase === "behind") throw new SyncError(status.cause);
    return true;
  }

  private async isAllKept(): Promise<boolean> {
    const ledger = await Ledger.open(this.tab.database);
    if (!ledger.isLinked()) return !(await this.tab.holdings.hasWork());
    return (await this.notKept(ledger)).length === 0;
  }

  private async notKept(ledger: Ledger): Promise<string[]> {
    return [...changedSince(await ledger.marks(), await this.tab.holdings.marks()).keys()];
  }

  private async drainCopies(): Promise<Leaving[]> {
    const { standing } = await untilUnopposed(() => this.recalled());
    const copies = copiesOf(standing, "switched-off");
    for (const copy of copies) await unlessGone(drain(this.tab, copy));
    return copies;
  }

  /** Puts another standing in place of the present one, and starts a round. */
  private change(next: (standing: Standing) => Standing): Promise<void> {
    return untilUnopposed(async () => {
      const ledger = await this.recalled();
      const standing = next(ledger.standing);
      if (standing === ledger.standing) return;
      await ledger.commit(standing, { afresh: true });
      this.changes++;
      this.tab.status.set({ phase: "working" });
      this.relinked.emit();
      void this.round();
    });
  }

  /** The ledger, which takes the cookie's key if it has none. Rejects if the server cannot say. */
  private async recalled(): Promise<Ledger> {
    const ledger = await Ledger.open(this.tab.database);
    if (ledger.standing.phase !== "none") return ledger;
    this.cookie = this.tab.givenKey ?? (await recallCookie(this.tab.send));
    const key = readKey(this.cookie ?? "");
    if (key) await ledger.commit(linked(key), { afresh: true });
    else if (this.cookie === OFF) await ledger.commit({ phase: "off" });
    return ledger;
  }

  private async setCookie(value: string | null): Promise<void> {
    if (value !== this.cookie && !this.tab.givenKey) await keepCookie(this.tab.send, value);
    this.cookie = value;
  }

  private async runRound(): Promise<void> {
    const { changes } = this;
    const status = await untilUnopposed(() => this.attempt()).catch((error) => this.behind(error));
    this.hasFirst.set(true);
    const isOutdated = changes !== this.changes && status.phase === "up-to-date";
    this.tab.status.set(isOutdated ? { phase: "working" } : status);
  }

  private async attempt(): Promise<SyncStatus> {
    const { holdings, database } = this.tab;
    let ledger = await Ledger.open(database);
    if (ledger.standing.phase !== "none") this.hasHadStanding = true;
    else {
      const hasWork = !this.hasHadStanding && (await holdings.hasWork());
      if (hasWork || this.cookie !== null) ledger = await this.recalled();
      if (hasWork && ledger.standing.phase === "none") {
        await ledger.commit(linked(newKey()), { afresh: true });
        this.tab.began.emit();
      }
    }
    if (ledger.isLinked()) return this.exchange(ledger);
    this.link.set(null);
    return this.rest(ledger);
  }

  private async rest(ledger: Ledger): Promise<SyncStatus> {
    const { standing } = ledger;
    if (standing.phase === "ended") return standing;
    if (standing.phase === "off") {
      // It is off whether or not the cookie can be renewed just now.
      await this.setCookie(OFF).catch(() => {});
      return { phase: "off" };
    }
    if (standing.phase === "clearing") {
      await this.tab.holdings.clear();
      // Again, since another tab may have renewed it meanwhile.
      await keepCookie(this.tab.send, null);
      this.cookie = null;
      await ledger.commit({ phase: "none" }, { afresh: true });
      this.cleared.emit();
    }
    return { phase: "not-begun" };
  }

  private async exchange(ledger: Ledger<Linked>): Promise<SyncStatus> {
    const { key } = ledger.standing;
    if (["not-begun", "off", "ended"].includes(this.tab.status.get().phase))
      this.tab.status.set({ phase: "working" });
    const exchange = new Exchange(this.tab, ledger);
    try {
      // While an earlier copy is the only whole one, the cookie must lead there.
      if (!ledger.standing.leaving.length) await this.setCookie(key);
      await exchange.pull(() => this.hasFirst.set(true));
      const cause = await this.push(exchange, ledger);
      this.link.set({ key, cursor: ledger.standing.reading.cursor });
      await this.leaveCopies(exchange, ledger, !cause);
      if (cause) throw new SyncError(cause);
    } catch (error) {
      const reason = codeOf(error);
      if (!isEnding(reason)) throw error;
      // If the copy that it was moving to has ended, the earlier one serves again.
      const [earlier, ...others] = ledger.standing.leaving.filter((copy) => !isShutOut(copy));
      const ended = earlier ? linked(earlier.key, others) : { phase: "ended" as const, reason };
      await (ledger as Ledger).commit(ended, { afresh: true });
      return this.attempt();
    }
    const { skipped } = ledger.standing.reading;
    return { phase: "up-to-date", bytes: exchange.head.bytes, skipped };
  }

  /** Gives the reason if the server would not take everything. */
  private async push(exchange: Exchange, ledger: Ledger<Linked>): Promise<Cause | null> {
    const cause = await refusalOf(exchange.push());
    const { reading, compacted } = ledger.standing;
    const now = this.tab.now();
    const isWorthIt = (this.tab.isWorthCompacting ?? isWorthCompacting)(reading, cause !== null);
    if (isWorthIt && Math.abs(now - compacted) > DAY_MS) {
      await ledger.commit({ ...ledger.standing, compacted: now });
      await refusalOf(exchange.compact());
      return this.push(exchange, ledger);
    }
    return cause ?? (exchange.tooLarge.size ? "too-large" : null);
  }

  /** Ends earlier copies. One that a lost device can open is ended even if not all is kept. */
  private async leaveCopies(exchange: Exchange, ledger: Ledger<Linked>, isAllKept: boolean) {
    const due = ledger.standing.leaving.filter((copy) => isAllKept || isShutOut(copy));
    if (!due.length) return;
    // Other devices may have written to them until now.
    for (const copy of due)
      await unlessGone(drain(this.tab, copy, () => ledger.checkNotOvertaken()));
    await exchange.push().catch((error) => {
      if (!isFull(error) || !due.every(isShutOut)) throw error;
    });
    await ledger.checkNotOvertaken();
    await this.setCookie(ledger.standing.key);
    for (const { key, reason } of due) await unlessGone(copyOf(this.tab.send, key).end(reason));
    const leaving = ledger.standing.leaving.filter((copy) => !due.includes(copy));
    await ledger.commit({ ...ledger.standing, leaving });
  }

  private async behind(error: unknown): Promise<SyncStatus> {
    const code = codeOf(error);
    if (code === "storage") console.warn(error);
    const cause = code === "no-copy" || code === "stale" || isEnding(code) ? "unreachable" : code;
    try {
      const ledger = await Ledger.open(this.tab.database);
      const skipped = ledger.isLinked() ? ledger.standing.reading.skipped : [];
      return { phase: "behind", cause, notKept: await this.notKept(ledger), skipped };
    } catch {
      return { phase: "behind", cause: "storage", notKept: [], skipped: [] };
    }
  }
}

const isShutOut = ({ reason }: Leaving) => reason === "key-changed";

const isFull = (error: unknown) => ["copy-full", "server-full"].includes(codeOf(error));

async function refusalOf(work: Promise<void>): Promise<Cause | null> {
  try {
    await work;
    return null;
  } catch (error) {
    if (isFull(error)) return codeOf(error) as Cause;
    throw error;
  }
}
