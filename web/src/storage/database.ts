import { type IDBPDatabase, openDB } from "idb";
import { storedName } from "../lib/whose.ts";

// There are several databases, since adding a store waits for every other tab to let go.
export const STORES = {
  tilenook: ["decks", "games", "moves"],
  "tilenook-reviews": ["reviews"],
  "tilenook-pictures": ["pictures", "unnamed"],
  "tilenook-collection": ["deleted", "newer"],
  "tilenook-sync": ["standing", "marks", "digests"],
} as const;
export type StoreName = (typeof STORES.tilenook)[number];

/** The connection to IndexedDB. It is opened when it is needed, and again if it has closed. */
export class Database {
  private opening: Promise<IDBPDatabase> | undefined;

  constructor(private readonly name: keyof typeof STORES = "tilenook") {}

  /** Does some work on the database. Rejects if the database is blocked or full. */
  async run<Result>(work: (connection: IDBPDatabase) => Promise<Result>): Promise<Result> {
    try {
      return await work(await this.open());
    } catch (error) {
      if ((error as Error | null)?.name === "QuotaExceededError") throw error;
      // Browsers close connections without saying so, and a new one is the only remedy.
      this.close();
      return work(await this.open());
    }
  }

  readonly close = (): void => {
    this.opening?.then((connection) => connection.close()).catch(() => {});
    this.opening = undefined;
  };

  private open(): Promise<IDBPDatabase> {
    const stores = STORES[this.name];
    // No version is asked for, so that a database which a newer tilenook has extended still opens.
    this.opening ??= openDB(storedName(this.name), undefined, {
      upgrade(connection) {
        for (const name of stores) connection.createObjectStore(name);
      },
      blocking: this.close,
    });
    return this.opening;
  }
}
