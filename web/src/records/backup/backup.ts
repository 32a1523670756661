import { t } from "@lingui/core/macro";
import type { GameRecord } from "../../engine/generated/core.ts";
import type { Backup } from "../../engine/generated/tools.ts";
import { callTool } from "../../engine/tools.ts";
import { dateOfDay, today } from "../../lib/days.ts";
import { everythingSetAside } from "../../lib/notices.ts";
import { unsaved } from "../../lib/unsaved.ts";
import { fits } from "../../storage/collection.ts";
import { decks } from "../../storage/decks/decks.ts";
import { SAVE_FORMAT, type SavedGame } from "../../storage/games/save.ts";
import { saves } from "../../storage/games/saves.ts";
import { upgradeSave } from "../../storage/upgrades/saves.ts";
import { checkSize, download } from "../../ui/sharing/files.ts";
import { backupOfDeck, mergeDeck } from "./backupDecks.ts";
import { mergeSettings, storedSettings } from "./backupSettings.ts";

const MOST_BYTES = 200_000_000;

export async function exportEverything(): Promise<void> {
  const all = await saves.all();
  const games = await Promise.all(
    all.map(async (save) => ({ save, record: await saves.readRecord(save.id) })),
  );
  const backup: Backup = {
    format: "tilenook-backup",
    version: 2,
    games: games.filter(({ save }) => !save.aside),
    decks: await Promise.all((await decks.all()).map(backupOfDeck)),
    settings: storedSettings(),
    aside: [...games.filter(({ save }) => save.aside), ...everythingSetAside()],
  };
  download(`tilenook-backup-${dateOfDay(today())}.json`, JSON.stringify(backup));
}

function checkedGames(backup: Backup): SavedGame[] {
  return backup.games.map((game, at) => {
    const record = game.record as GameRecord;
    const save = upgradeSave(game.save, record);
    if (!fits(SAVE_FORMAT, save))
      throw new Error(t`Game ${{ number: at + 1 }} of the backup is damaged.`);
    return { save: { ...save, count: record.entries.length }, record };
  });
}

/** Adds what this device lacks, and replaces nothing. A backup that fails its checks adds nothing. */
export async function importBackup(file: File): Promise<{ games: number; decks: number }> {
  checkSize(file, MOST_BYTES);
  const backup = await callTool("read-backup", await file.text());
  const added = { games: 0, decks: 0 };
  const games = checkedGames(backup);
  const idsHere = new Map<string, string>();
  const settings = new Map(backup.settings);
  for (const theirs of backup.decks) {
    const { here, isNew } = await mergeDeck(theirs, settings);
    idsHere.set(theirs.id, here.id);
    added.decks += Number(isNew);
  }
  // A deck may have another id here. Its games' level keys and its bests' names must follow it.
  const rename = (key: string) => key.replace(/[^:+]+/g, (part) => idsHere.get(part) ?? part);
  for (const { save, record } of games) {
    const game = { save: { ...save, level: rename(save.level) }, record };
    added.games += Number(await saves.merge(game));
  }
  await mergeSettings(backup.settings.map(([key, value]) => [rename(key), value]));
  await unsaved.retry();
  if (unsaved.cause.get())
    throw new Error(
      t`The backup could not be stored, so it lasts only until this page is closed. Keep the file.`,
    );
  return added;
}
