import { useEffect, useMemo } from "react";
import type { Mistake } from "../engine/generated/tools.ts";
import { callTool, isTransient } from "../engine/tools.ts";
import { Preference } from "../lib/preference.ts";
import { Store, useStore } from "../lib/store.ts";
import type { Save } from "../storage/games/save.ts";
import { saves } from "../storage/games/saves.ts";
import { useCollection } from "../storage/useCollection.ts";
import { messageOf } from "../ui/language/words.ts";
import { gamesToScan, mistakesIn, type Scans, scanKey } from "./mistakes.ts";

const WRITE_EVERY_MS = 500;

const isMistake = (one: Mistake) => Number.isInteger(one?.key) && Number.isInteger(one.step);
const scans = new Preference<Scans>(
  "mistakes-found",
  {},
  (value) =>
    value instanceof Object &&
    Object.values(value).every((list) => Array.isArray(list) && list.every(isMistake)),
);
const failure = new Store("");
let watchers = 0;
let isScanning = false;

async function scanGame(save: Save): Promise<Mistake[]> {
  const record = await saves.readRecord(save.id);
  return callTool("mines-mistakes", record).catch((error) => {
    // Such a failure says nothing about the game, which must be looked through another time.
    if (isTransient(error)) throw error;
    return [];
  });
}

/** Looks through each game once. It stops with the page, so that it never slows a game down. */
async function scan(): Promise<void> {
  if (isScanning) return;
  isScanning = true;
  failure.set("");
  let fresh: Scans = {};
  let written = performance.now();
  const games = () => gamesToScan(saves.items.get() ?? []);
  const write = () => {
    if (Object.keys(fresh).length === 0) return;
    const all = { ...scans.get(), ...fresh };
    const kept = new Set(games().map(scanKey));
    scans.set(Object.fromEntries(Object.entries(all).filter(([key]) => kept.has(key))));
    fresh = {};
    written = performance.now();
  };
  try {
    while (watchers > 0) {
      const save = games().find((one) => !(scans.get()[scanKey(one)] ?? fresh[scanKey(one)]));
      if (!save) break;
      const found = await scanGame(save);
      fresh[scanKey(save)] = found;
      if (performance.now() - written > WRITE_EVERY_MS) write();
    }
  } catch (error) {
    failure.set(messageOf(error));
  }
  isScanning = false;
  write();
}

/** The mistakes found so far, and how far the search is. `games` is null until they are read. */
export function useMistakes() {
  const all = useCollection(saves);
  const games = useMemo(() => all && gamesToScan(all), [all]);
  const found = useStore(scans);
  const left = games?.filter((save) => !found[scanKey(save)]).length ?? 0;
  useEffect(() => {
    watchers++;
    if (left > 0 && !failure.get()) void scan();
    return () => void watchers--;
  }, [left]);
  return {
    mistakes: useMemo(() => mistakesIn(games ?? [], found), [games, found]),
    games: games?.length ?? null,
    left,
    failure: useStore(failure),
    retry: scan,
  };
}

export type Scanning = ReturnType<typeof useMistakes>;
