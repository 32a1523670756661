// A record is stored in parts under [id, number]: part 0 is its head, and each fact is one more.
// Parts are only ever added, so storing a move costs the same however long the game is. A
// finished game from elsewhere has all its parts as one list under [id, 0], which is far quicker.
//
// Every transaction here sends all its requests and commits in one go. One that waited for an
// answer half way would lock the store for other tabs if its page were frozen just then.
import type { IDBPDatabase, IDBPTransaction } from "idb";
import type { Entry, GameRecord } from "../../engine/generated/core.ts";
import type { Database } from "../database.ts";
import type { Save, SavedGame } from "./save.ts";

type Change = IDBPTransaction<unknown, ["games", "moves"], "readwrite">;

const rangeOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

export function partsOf({ entries, ...head }: GameRecord, from = 0): unknown[] {
  return from === 0 ? [head, ...entries] : entries.slice(from - 1);
}

/** The parts are taken as they are. The rules judge them. */
export function recordOf([head, ...entries]: unknown[]): GameRecord {
  return { ...(head as GameRecord), entries: entries as Entry[] };
}

/** How many parts two records have in common, from the start. */
export function sharedLength(ours: unknown[], theirs: unknown[]): number {
  const differs = ours.findIndex((part, at) => JSON.stringify(part) !== JSON.stringify(theirs[at]));
  return differs < 0 ? ours.length : differs;
}

/** A record can have pictures of its own only if its setup has. Other games load no code for them. */
export async function withPictureNames(
  rows: unknown[],
  stored?: { database: Database; id: string },
): Promise<unknown[]> {
  if (!/"picture":"(data|sha256):/.test(JSON.stringify(rows[0]))) return rows;
  const upgraded = import("../upgrades/pictures.ts").then((code) => code.upgradeRows(rows, stored));
  return upgraded.catch(() => rows);
}

export async function readParts(database: Database, id: string, most?: number): Promise<unknown[]> {
  const stored = await database.run((one) => one.getAll("moves", rangeOf(id), most));
  const rows = await withPictureNames(stored, { database, id });
  return (Array.isArray(rows[0]) ? rows[0].concat(rows.slice(1)) : rows).slice(0, most);
}

/** Makes all of the requests or none. Gives false if one of them found its key taken. */
async function commit(
  connection: IDBPDatabase,
  send: (change: Change, requests: Promise<unknown>[]) => void,
): Promise<boolean> {
  const change = connection.transaction(["games", "moves"] as ["games", "moves"], "readwrite");
  const requests: Promise<unknown>[] = [];
  try {
    send(change, requests);
    change.commit();
  } catch (error) {
    change.abort();
    await Promise.allSettled([...requests, change.done]);
    throw error;
  }
  const results = await Promise.allSettled([...requests, change.done]);
  const errors = results.flatMap((result) => (result.status === "rejected" ? result.reason : []));
  if (errors.some((error) => error?.name === "ConstraintError")) return false;
  if (errors.length > 0) throw change.error ?? errors[0];
  return true;
}

/** Requests that fail the whole transaction if this part exists, and otherwise leave no trace. */
function requireFree(change: Change, requests: Promise<unknown>[], key: [string, number]): void {
  const moves = change.objectStore("moves");
  requests.push(moves.add(null, key));
  requests.push(moves.delete(key));
}

/** New parts from number `from` on, a save, and `earlier` parts from 0 on to be written again. */
type Addition = { from: number; parts: unknown[]; save?: Save; earlier?: unknown[] };

/** Gives false, and stores nothing, if another tab has stored part `from` or deleted the game. */
export async function appendParts(
  connection: IDBPDatabase,
  id: string,
  { from, parts, save, earlier = [] }: Addition,
): Promise<boolean> {
  let head: Promise<unknown> | undefined;
  const stored = await commit(connection, (change, requests) => {
    const moves = change.objectStore("moves");
    for (const [number, part] of earlier.entries()) requests.push(moves.put(part, [id, number]));
    if (parts.length === 0) requireFree(change, requests, [id, from]);
    for (const [offset, part] of parts.entries())
      requests.push(moves.add(part, [id, from + offset]));
    if (save) requests.push(change.objectStore("games").put(save, id));
    head = moves.getKey([id, 0]);
    requests.push(head);
  });
  if (!stored || (await head)) return stored;
  await deleteGame(connection, id);
  return false;
}

/** Gives false, and stores nothing, if any of the games is there already and is not replaced. */
export function addGames(
  connection: IDBPDatabase,
  games: SavedGame[],
  replace = false,
): Promise<boolean> {
  return commit(connection, (change, requests) => {
    for (const { save, record } of games) {
      if (replace) requests.push(change.objectStore("moves").delete(rangeOf(save.id)));
      requests.push(change.objectStore("moves").add(partsOf(record), [save.id, 0]));
      requests.push(change.objectStore("games").put(save, save.id));
    }
  });
}

/** With `unlessPart`, a game that has that part is left alone, and the answer is false. */
export function deleteGame(
  connection: IDBPDatabase,
  id: string,
  unlessPart?: number,
): Promise<boolean> {
  return commit(connection, (change, requests) => {
    if (unlessPart !== undefined) requireFree(change, requests, [id, unlessPart]);
    requests.push(change.objectStore("moves").delete(rangeOf(id)));
    requests.push(change.objectStore("games").delete(id));
  });
}
