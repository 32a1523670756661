import type { Entry, GameRecord, Summary } from "../engine/generated/core.ts";
import { newId } from "../lib/ids.ts";
import { Collection } from "./collection.ts";
import { withDatabase } from "./database.ts";
import { forget, journalled, missingWrite, unconfirmedWrites, type Write } from "./journal.ts";

/** What is known of a game without replaying it. Its record is in "moves", under [id, number]. */
export type Save = {
  id: string;
  version: 1;
  game: string;
  level: string;
  /** Facts stored, and whether a player made any of them. */
  count: number;
  played: boolean;
  clock: number;
  touched: number;
  over: boolean;
  summary?: Summary;
  /** The date of a daily puzzle. */
  daily?: string;
  /** What the page needs beside the setup. */
  extra?: unknown;
  /** The rules could not replay it. */
  aside?: boolean;
};

export type SavedGame = { save: Save; record: GameRecord };

const isSummary = ({ time_ms, figures }: Summary) =>
  [time_ms, ...Object.values(figures)].every(Number.isFinite);

export const saves = new Collection<Save>(
  "games",
  "A saved game",
  1,
  ({ game, level, count, clock, touched, summary }) =>
    typeof game === "string" &&
    typeof level === "string" &&
    [count, clock, touched].every((value) => Number.isFinite(value) && Math.abs(value) < 8e15) &&
    (summary === undefined || isSummary(summary)),
  { belongings: storedMoves, beforeLoading: makeUpLostWrites },
);

/** Records that the database would not take. */
const inMemory = new Map<string, GameRecord>();

const movesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** For a game that has gone two ways. It is not random, so that it is never kept twice. */
export const forkId = ({ id, touched }: Save) => `${id}-${touched}`;

function storedMoves(id: string): Promise<unknown[] | undefined> {
  return withDatabase((database) => database.getAll("moves", movesOf(id)));
}

export function newSave(game: string, level: string, { entries }: GameRecord): Save {
  const [count, clock] = [entries.length, entries.at(-1)?.at ?? 0];
  const played = entries.some(({ seat }) => seat !== null);
  return {
    id: newId(),
    version: 1,
    game,
    level,
    count,
    played,
    clock,
    touched: Date.now(),
    over: false,
  };
}

async function makeUpLostWrites(): Promise<void> {
  for (const writes of unconfirmedWrites((save) => saves.accepts(save))) {
    const stored = await storedMoves(writes[0]?.save.id ?? "");
    if (!stored) return;
    const missing = missingWrite(stored, writes);
    if (missing?.forked) missing.save = { ...missing.save, id: forkId(missing.save) };
    if (!missing || (await put(missing))) writes.forEach(forget);
  }
}

/** Gives whatever is stored; the rules judge it. */
export async function readRecord(id: string): Promise<GameRecord> {
  const kept = inMemory.get(id);
  if (kept) return { ...kept, entries: [...kept.entries] };
  const [head, ...entries] = (await storedMoves(id)) ?? [];
  return { ...(head as GameRecord), entries: entries as Entry[] };
}

/** Stores a whole game, or none of it. Says whether it reached the disk. */
export async function writeGame({ save, record }: SavedGame): Promise<boolean> {
  const { entries, ...head } = record;
  const write = { save, from: 0, parts: [head, ...entries] };
  inMemory.set(save.id, record);
  saves.note(save);
  const stored = await journalled(write, () => put(write));
  if (stored) inMemory.delete(save.id);
  return stored;
}

async function put({ save, from, parts }: Write<Save>): Promise<boolean> {
  const stored = await withDatabase(async (database) => {
    const change = database.transaction(["games", "moves"], "readwrite");
    const moves = change.objectStore("moves");
    const writes = parts.map((part, offset) => moves.put(part, [save.id, from + offset]));
    writes.push(change.objectStore("games").put(save, save.id));
    change.commit();
    await Promise.all([...writes, change.done]);
    return true;
  });
  saves.tellOtherTabs(save.id);
  return stored ?? false;
}

/**
 * Stores a game's newest fact, at a cost that does not grow with the game. It is "overtaken" if
 * another tab has taken that fact's number, or deleted the game.
 */
export async function extend(save: Save, entry: Entry): Promise<"kept" | "overtaken" | undefined> {
  const write = { save, from: save.count, parts: [entry] };
  const outcome = await journalled(write, () => append(save, entry));
  if (outcome !== "overtaken") saves.note(save);
  if (outcome === "kept" && save.over) saves.tellOtherTabs(save.id);
  return outcome;
}

function append(save: Save, entry: Entry): Promise<"kept" | "overtaken" | undefined> {
  return withDatabase(async (database) => {
    const change = database.transaction(["games", "moves"], "readwrite");
    const moves = change.objectStore("moves");
    change.done.catch(() => {});
    const head = moves.getKey([save.id, 0]);
    const writes = [
      moves.add(entry, [save.id, save.count]),
      change.objectStore("games").put(save, save.id),
    ];
    change.commit();
    try {
      const [found] = await Promise.all([head, ...writes, change.done]);
      if (found) return "kept";
      await removeGame(save.id);
    } catch (error) {
      if ((error as Error).name !== "ConstraintError") throw error;
    }
    return "overtaken";
  });
}

/** Stores a save's clock or summary, unless another tab has played the game further. */
export async function amend(save: Save, isLatest = () => true): Promise<void> {
  const current = await withDatabase(async (database) => {
    // Two steps that each commit by themselves: one left half done would lock the store.
    const reading = database.transaction("games");
    const stored = reading.store.get(save.id);
    reading.commit();
    if ((await stored)?.count !== save.count || !isLatest()) return false;
    const change = database.transaction("games", "readwrite");
    const written = change.store.put(save, save.id);
    change.commit();
    await Promise.all([written, change.done]);
    return true;
  });
  if (current !== false) saves.note(save);
  if (save.over) saves.tellOtherTabs(save.id);
}

/** Removes a game, but with `onlyAt` not one that another tab has played further. */
export async function removeGame(id: string, onlyAt?: number): Promise<void> {
  const stored = await withDatabase((database) => database.get("games", id));
  if (onlyAt !== undefined && stored && stored.count !== onlyAt) return;
  inMemory.delete(id);
  await saves.remove(id);
  await withDatabase((database) => database.delete("moves", movesOf(id)));
}
