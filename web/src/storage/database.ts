import { type IDBPDatabase, openDB } from "idb";
import { reportTrouble } from "../lib/trouble.ts";

const STORES = ["decks", "games", "moves"] as const;
export type StoreName = (typeof STORES)[number];

let opening: Promise<IDBPDatabase> | undefined;

function close(): void {
  opening?.then((database) => database.close()).catch(() => {});
  opening = undefined;
}

// WebKit freezes a page that is left, and its open connection would then block the next one.
addEventListener("pagehide", close);

function open(): Promise<IDBPDatabase> {
  // No version is asked for, so that a database which a newer tilenook has extended still opens.
  opening ??= openDB("tilenook", undefined, {
    upgrade(database) {
      for (const name of STORES) database.createObjectStore(name);
    },
    blocking: close,
    terminated() {
      opening = undefined;
    },
  });
  return opening;
}

/** Does some work on the database. If it is blocked or full, says so and gives undefined. */
export async function withDatabase<Result>(
  work: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work(await open());
  } catch (error) {
    reportTrouble(error);
    return undefined;
  }
}
