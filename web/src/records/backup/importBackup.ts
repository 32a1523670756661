import { t } from "@lingui/core/macro";
import { type StoredThing, setAside } from "../../lib/notices.ts";
import { unsaved } from "../../lib/unsaved.ts";
import { fits } from "../../storage/collection.ts";
import { SAVE_FORMAT, type SavedGame } from "../../storage/games/save.ts";
import { saves } from "../../storage/games/saves.ts";
import { pictures } from "../../storage/pictures.ts";
import { upgradeSave } from "../../storage/upgrades/saves.ts";
import { type BackupDeck, mergeDeck } from "./backupDecks.ts";
import { type Item, readBackup } from "./backupFile.ts";
import { mergeSettings } from "./backupSettings.ts";

/** How many were added, and a sentence for each thing that could not be. */
export type Imported = { games: number; decks: number; faults: string[] };

/** The share of the progress that is for reading the file. The rest is for its decks. */
const READING = 0.8;

/** The rules judge a record when its game is opened, as they do any that is stored. */
async function gameIn(value: unknown): Promise<SavedGame> {
  const { record, save: given } = await pictures.named(value as SavedGame);
  const save = upgradeSave(given, record);
  if (!fits(SAVE_FORMAT, save) || !Array.isArray(record.entries)) throw new TypeError("No game.");
  return { save: { ...save, count: record.entries.length }, record };
}

const isSetting = (value: unknown): value is [string, string] =>
  Array.isArray(value) && typeof value[0] === "string" && typeof value[1] === "string";

/** What is set aside goes into the next backup, which something nested without end would stop. */
function canBeWritten(value: unknown): boolean {
  try {
    return Boolean(JSON.stringify(value));
  } catch {
    return false;
  }
}

class Import {
  readonly result: Imported = { games: 0, decks: 0, faults: [] };
  private readonly added = new Set<string>();
  private readonly decks: Item[] = [];
  private readonly settings = new Map<string, string>();
  private readonly damaged = new Map<StoredThing, unknown[]>();

  /** Pictures and games are stored at once. Decks wait, since older ones need the settings. */
  async take(items: Item[]): Promise<void> {
    const games: SavedGame[] = [];
    for (const item of items) {
      const { section, key, value } = item;
      if (section === "decks") this.decks.push(item);
      else if (section === "pictures")
        await pictures.keep(`${key}`, `${value}`).catch(() => this.fault(t`A picture is damaged.`));
      else if (section !== "settings") games.push(...(await this.checkedGame(item)));
      else if (isSetting(value)) this.settings.set(value[0], value[1]);
      else this.fault(t`A setting or best is damaged.`, "setting", value);
    }
    for (const id of await saves.mergeAll(games)) this.added.add(id);
  }

  async finish(onProgress: (share: number) => void): Promise<void> {
    const idsHere = new Map<string, string>();
    const others = this.decks.map(({ value }) => value as BackupDeck);
    for (const [at, { value }] of this.decks.entries()) {
      const theirs = value as BackupDeck;
      try {
        const { here, isNew, badLogs } = await mergeDeck(theirs, others, this.settings);
        idsHere.set(theirs.id, here.id);
        this.result.decks += Number(isNew);
        if (badLogs.length > 0)
          this.fault(
            t`Part of the progress of “${{ name: here.name }}” is damaged.`,
            "reviews",
            badLogs,
          );
      } catch {
        const name = typeof theirs?.deck?.name === "string" ? theirs.deck.name : `${at + 1}`;
        this.fault(t`The deck “${name}” is damaged.`, "deck", value);
      }
      onProgress((at + 1) / this.decks.length);
    }
    // A deck may have another id here. Its games' level keys and its bests' names must follow it.
    const rename = (key: string) => key.replace(/[^:+]+/g, (part) => idsHere.get(part) ?? part);
    for (const save of await saves.all())
      if (this.added.has(save.id) && rename(save.level) !== save.level)
        await saves.put({ ...save, level: rename(save.level) });
    await mergeSettings([...this.settings].map(([key, value]) => [rename(key), value]));
    this.result.games = this.added.size;
    for (const [what, all] of this.damaged) setAside(`${what}:${Date.now()}`, what, false, all);
  }

  /** What the backup had set aside is taken if it is a game, and otherwise stays in the file. */
  private async checkedGame({ section, key, value }: Item): Promise<SavedGame[]> {
    try {
      return [await gameIn(value)];
    } catch {
      if (section === "games")
        this.fault(t`Game ${{ number: Number(key) + 1 }} of the backup is damaged.`, "game", value);
      return [];
    }
  }

  private fault(text: string, what?: StoredThing, value?: unknown): void {
    this.result.faults.push(text);
    if (!what || !canBeWritten(value)) return;
    const all = this.damaged.get(what) ?? [];
    all.push(value);
    this.damaged.set(what, all);
  }
}

/** Adds what this device lacks, and replaces nothing. A damaged item stops no other. */
export async function importBackup(
  file: Blob,
  onProgress: (share: number) => void = () => {},
): Promise<Imported> {
  const work = new Import();
  const isWhole = await readBackup(file, async (items, share) => {
    await work.take(items);
    onProgress(READING * share);
  });
  await work.finish((share) => onProgress(READING + (1 - READING) * share));
  if (!isWhole)
    work.result.faults.unshift(
      t`The file is damaged or cut short, so only part of it could be read.`,
    );
  await unsaved.retry();
  if (unsaved.cause.get())
    throw new Error(
      t`The backup could not be stored, so it lasts only until this page is closed. Keep the file.`,
    );
  return work.result;
}
