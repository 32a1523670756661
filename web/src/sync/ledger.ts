// What this browser knows of its copy: the key, how far it has read, and what the server holds.
// All of it is written in one transaction, and only after the server or the collection has
// answered. So it may understate what is kept, which costs a resend, and never overstates it.
import type { IDBPDatabase, IDBPTransaction } from "idb";
import type { Ending } from "../engine/generated/sync.ts";
import { newId } from "../lib/ids.ts";
import type { Database } from "../storage/database.ts";
import type { Skipped } from "./status.ts";

const VERSION = 1;
const STORES = ["standing", "marks", "digests"];

/** How far the copy has been read. It starts afresh whenever the copy is read from its start. */
export type Reading = {
  cursor: string;
  changes: number;
  bytes: number;
  /** Characters of JSON in those changes, and about how many of them later ones have replaced. */
  size: number;
  replaced: number;
  skipped: Skipped[];
  /** Damaged changes of which the other devices have not been told. */
  toReport: string[];
  /** The build that skipped something as too new for it. */
  outdatedBuild?: string;
};

export const UNREAD: Reading = {
  cursor: "",
  changes: 0,
  bytes: 0,
  size: 0,
  replaced: 0,
  skipped: [],
  toReport: [],
};

/** An earlier copy, which is ended once the present one has taken its place. */
export type Leaving = { key: string; cursor: string; reason: Ending };

export type Linked = {
  phase: "on";
  key: string;
  reading: Reading;
  leaving: Leaving[];
  /** Damaged changes that this device has already made up for. */
  mended: string[];
  /** When it last tried to compact the copy. */
  compacted: number;
};

export type Standing =
  Linked | { phase: "none" | "off" | "clearing" } | { phase: "ended"; reason: Ending };

/** For each of an item's parts, the digests of values that the server is known to cover. */
export type Digests = Map<string, string[]>;

type Writes = {
  /** The collection's marks of items that the server has whole. Null forgets one. */
  marks?: Iterable<[string, string | null]>;
  digests?: Iterable<[string, Digests]>;
  /** Forgets all marks and digests. */
  afresh?: boolean;
};

type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

/** Another tab, or something that the person did, has written to the ledger since it was opened. */
export class Overtaken extends Error {}

/** The ledger as one piece of work sees it. Tabs need no lock: the slower one is `Overtaken`. */
export class Ledger<Kept extends Standing = Standing> {
  private constructor(
    private readonly database: Database,
    public standing: Kept,
    private turn: string | undefined,
  ) {}

  static async open(database: Database): Promise<Ledger> {
    const stored = await database.run((one) => one.get("standing", "standing"));
    if (stored?.version > VERSION) throw new RangeError("A newer tilenook wrote this ledger.");
    return new Ledger(database, stored?.standing ?? { phase: "none" }, stored?.turn);
  }

  isLinked(): this is Ledger<Linked> {
    return this.standing.phase === "on";
  }

  marks(): Promise<Map<string, string>> {
    return this.database.run(async (connection) => {
      const { store } = connection.transaction("marks");
      const [keys, marks] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return new Map(keys.map((key, at) => [`${key}`, marks[at]]));
    });
  }

  digests(keys: string[]): Promise<Map<string, Digests>> {
    return this.database.run(async (connection) => {
      const { store } = connection.transaction("digests");
      const found = await Promise.all(keys.map((key) => store.get(key)));
      return new Map(keys.map((key, at) => [key, found[at] ?? new Map()]));
    });
  }

  async checkNotOvertaken(): Promise<void> {
    if ((await Ledger.open(this.database)).turn !== this.turn) throw new Overtaken();
  }

  /** Writes, unless it has been overtaken. */
  async commit(standing: Kept, writes: Writes = {}): Promise<void> {
    const turn = newId();
    const isWritten = await this.database.run((connection) =>
      inTransaction(connection, async (change) => {
        const store = change.objectStore("standing");
        if ((await store.get("standing"))?.turn !== this.turn) return false;
        const put = store.put({ version: VERSION, turn, standing }, "standing");
        await Promise.all([put, ...write(change, writes)]);
        return true;
      }),
    );
    if (!isWritten) throw new Overtaken();
    this.standing = standing;
    this.turn = turn;
  }
}

async function inTransaction<Result>(
  connection: IDBPDatabase,
  work: (change: Transaction) => Promise<Result>,
): Promise<Result> {
  const change = connection.transaction(STORES, "readwrite");
  return (await Promise.all([work(change), change.done]))[0];
}

function* write(change: Transaction, { marks = [], digests = [], afresh }: Writes) {
  const [markStore, digestStore] = [change.objectStore("marks"), change.objectStore("digests")];
  if (afresh) yield* [markStore.clear(), digestStore.clear()];
  for (const [key, mark] of marks)
    yield mark === null ? markStore.delete(key) : markStore.put(mark, key);
  for (const [key, parts] of digests) yield digestStore.put(parts, key);
}
