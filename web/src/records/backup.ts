import type { Deck } from "../engine/generated/decks.ts";
import { callTool } from "../engine/tools.ts";
import { everythingSetAside } from "../lib/trouble.ts";
import { decks, portable } from "../storage/decks.ts";
import { forkId, readRecord, type SavedGame, saves, writeGame } from "../storage/saves.ts";
import { checkSize, download } from "../ui/files.ts";
import { mergeSettings, storedSettings } from "./backupSettings.ts";

type Backup = {
  format: "tilenook-backup";
  version: 1;
  games: SavedGame[];
  decks: { id: string; changed: number; deck: Deck }[];
  settings: [string, string][];
  aside: unknown[];
};

const MOST_BYTES = 200_000_000;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export async function exportEverything(): Promise<void> {
  const all = await saves.all();
  const games = await Promise.all(
    all.map(async (save) => ({ save, record: await readRecord(save.id) })),
  );
  const backup: Backup = {
    format: "tilenook-backup",
    version: 1,
    games: games.filter(({ save }) => !save.aside),
    decks: (await decks.all()).map((deck) => ({
      id: deck.id,
      changed: deck.changed,
      deck: portable(deck),
    })),
    settings: storedSettings(),
    aside: [...games.filter(({ save }) => save.aside), ...everythingSetAside()],
  };
  download(`tilenook-backup-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(backup));
}

/** Adds what this device lacks, and replaces nothing. A backup that fails its checks adds nothing. */
export async function importBackup(file: File): Promise<{ games: number; decks: number }> {
  checkSize(file, MOST_BYTES);
  const backup = await callTool<Backup>("read-backup", await file.text());
  const damaged = backup.games.findIndex(({ save }) => !saves.accepts(save));
  if (damaged >= 0) throw new Error(`Game ${damaged + 1} of the backup is damaged.`);
  const added = { games: 0, decks: 0 };
  const knownGames = new Set((await saves.all()).map(({ id }) => id));
  for (const game of backup.games) added.games += Number(await mergeGame(game, knownGames));
  for (const deck of backup.decks) added.decks += Number(await mergeDeck(deck));
  mergeSettings(backup.settings);
  return added;
}

/** Of two states of one game the later is kept. Two that have gone different ways are both kept. */
async function mergeGame({ save, record }: SavedGame, known: Set<string>): Promise<boolean> {
  const theirs = record.entries;
  for (const id of [save.id, forkId(save)]) {
    if (known.has(id)) {
      const ours = (await readRecord(id)).entries;
      if (same(theirs, ours.slice(0, theirs.length))) return false;
      if (!same(ours, theirs.slice(0, ours.length))) continue;
    }
    return writeGame({ save: { ...save, id, count: theirs.length }, record });
  }
  return false;
}

async function mergeDeck({ id, changed, deck }: Backup["decks"][0]): Promise<boolean> {
  const ours = await decks.all();
  const free = [id, `${id}-${changed}`].find((name) => !ours.some((other) => other.id === name));
  if (!free || ours.some((other) => same(portable(other), portable(deck)))) return false;
  return decks.put({ ...deck, id: free, changed });
}
