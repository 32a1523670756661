import { t } from "@lingui/core/macro";
import { type StoredThing, setAside } from "../../lib/notices.ts";
import { PREFIX } from "../../lib/preference.ts";
import { unsaved } from "../../lib/unsaved.ts";
import { fits } from "../collection.ts";
import { SAVE_FORMAT, type SavedGame } from "../games/save.ts";
import { collection, type Fault } from "../merge/collection.ts";
import { itemOfGame } from "../merge/games.ts";
import { type Item, type Parts, splitKey } from "../merge/items.ts";
import { pictures } from "../pictures.ts";
import { deckOfBackup } from "../upgrades/backupDecks.ts";
import { progressKey, upgradeProgress } from "../upgrades/progress.ts";
import { upgradeSave } from "../upgrades/saves.ts";
import { type Entry, readBackup } from "./backupFile.ts";

/** How many were added, and a sentence for each thing that could not be. */
export type Imported = { games: number; decks: number; faults: string[] };

type BackupDeck = Parameters<typeof deckOfBackup>[0] & { parts?: Parts; reviews?: Parts };

/** The share of the progress that is for reading the file. The rest is for its decks. */
const READING = 0.8;

/** The rules judge a record when its game is opened, as they do any that is stored. */
async function gameIn(value: unknown): Promise<Item> {
  const { record, save: given } = await pictures.named(value as SavedGame);
  const save = upgradeSave(given, record);
  if (!fits(SAVE_FORMAT, save) || !Array.isArray(record.entries)) throw new TypeError("No game.");
  return itemOfGame({ save, record });
}

function settingIn(value: unknown): Item {
  const [key, text] = value as [string, string];
  if (!key.startsWith(PREFIX)) throw new TypeError("No setting.");
  return { key: `setting:${key.slice(PREFIX.length)}`, parts: { text } };
}

/** What is set aside goes into the next backup, which something nested without end would stop. */
function canBeWritten(value: unknown): boolean {
  try {
    return Boolean(JSON.stringify(value));
  } catch {
    return false;
  }
}

function sentenceFor(kind: string, name: string): string {
  if (kind === "picture") return t`A picture is damaged.`;
  if (kind === "deck") return t`The deck “${name}” is damaged.`;
  if (kind === "reviews") return t`Part of the progress of “${name}” is damaged.`;
  return t`A setting or best is damaged.`;
}

/** Turns a backup's entries into items, and merges them. */
class Import {
  readonly result: Imported = { games: 0, decks: 0, faults: [] };
  private readonly decks: BackupDeck[] = [];
  private readonly settings = new Map<string, unknown>();
  private readonly damaged = new Map<StoredThing, unknown[]>();

  /** Decks wait until the end, since those of version 1 need the settings. */
  async take(entries: Entry[]): Promise<void> {
    const items: Item[] = [];
    for (const { section, key, value } of entries) {
      try {
        if (section === "decks") this.decks.push(value as BackupDeck);
        else if (section === "pictures")
          items.push({ key: `picture:${key}`, parts: { url: value } });
        else if (section === "seats") items.push({ key: `seat:${key}`, parts: { seat: value } });
        else if (section === "settings") items.push(settingIn(value));
        else items.push(await gameIn(value));
      } catch {
        // What the backup had set aside is taken if it is a game, and otherwise stays in the file.
        if (section === "settings") this.fault(sentenceFor("setting", ""), "setting", value);
        if (section === "games")
          this.fault(
            t`Game ${{ number: Number(key) + 1 }} of the backup is damaged.`,
            "game",
            value,
          );
      }
    }
    for (const { key, parts } of items) if (parts.text) this.settings.set(key, parts.text);
    await this.merge(items);
  }

  async finish(onProgress: (share: number) => void): Promise<void> {
    for (const [at, value] of this.decks.entries()) {
      await this.takeDeck(value, at);
      onProgress((at + 1) / this.decks.length);
    }
    for (const [what, all] of this.damaged) setAside(`${what}:${Date.now()}`, what, false, all);
  }

  private async takeDeck(entry: BackupDeck, at: number): Promise<void> {
    const name = typeof entry?.deck?.name === "string" ? entry.deck.name : `${at + 1}`;
    const upgraded = await deckOfBackup(entry, this.decks).catch(() => undefined);
    // The same list, pasted on two devices, has two origins. It then joins the one that is here.
    const isTwin =
      upgraded && !this.decks.some((one) => one?.deck?.origin === upgraded.deck.origin);
    if (entry?.parts && entry.deck?.origin !== undefined && !isTwin)
      return this.mergeDeck(entry.deck.origin, entry.parts, { ...entry.reviews }, name);
    if (!upgraded) return this.fault(sentenceFor("deck", name), "deck", entry);
    const { deck, parts, idHere } = upgraded;
    const logs = Object.entries(entry.reviews ?? {}).map(([pair, log]) => [idHere(pair), log]);
    await this.mergeDeck(deck.origin, parts, Object.fromEntries(logs), name);
    if (entry.deck.version !== 1) return;
    const setting = this.settings.get(settingIn([progressKey(entry.id)]).key);
    await upgradeProgress(deck, entry.changed, setting as string | undefined);
  }

  private mergeDeck(origin: string, parts: Parts, logs: Parts, name: string): Promise<void> {
    const reviews = { key: `reviews:${origin}`, parts: logs };
    return this.merge([{ key: `deck:${origin}`, parts }, reviews], name);
  }

  private async merge(items: Item[], deckName = ""): Promise<void> {
    const merging = collection.merge(items, { bringBack: true });
    const { added, faults } = await merging.catch((cause) => {
      throw notStored(cause);
    });
    this.result.games += added.game ?? 0;
    this.result.decks += added.deck ?? 0;
    const sentenceOf = ({ key }: Fault) => sentenceFor(splitKey(key)[0], deckName);
    this.result.faults.push(...faults.map(sentenceOf));
  }

  private fault(text: string, what: StoredThing, value: unknown): void {
    this.result.faults.push(text);
    if (!canBeWritten(value)) return;
    const all = this.damaged.get(what) ?? [];
    all.push(value);
    this.damaged.set(what, all);
  }
}

const notStored = (cause?: unknown) =>
  new Error(t`Not all of the backup could be stored. Keep the file, and import it again later.`, {
    cause,
  });

/** Merges a backup with what is here, and brings back any of it that has been deleted since. */
export async function importBackup(
  file: Blob,
  onProgress: (share: number) => void = () => {},
): Promise<Imported> {
  const work = new Import();
  const isWhole = await readBackup(file, async (entries, share) => {
    await work.take(entries);
    onProgress(READING * share);
  });
  await work.finish((share) => onProgress(READING + (1 - READING) * share));
  if (!isWhole)
    work.result.faults.unshift(
      t`The file is damaged or cut short, so only part of it could be read.`,
    );
  await unsaved.retry();
  if (unsaved.cause.get()) throw notStored();
  return work.result;
}
