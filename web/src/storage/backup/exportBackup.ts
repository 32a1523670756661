import { everythingSetAside } from "../../lib/notices.ts";
import { PREFIX } from "../../lib/preference.ts";
import { portable } from "../decks/deckFormat.ts";
import { decks, type StoredDeck } from "../decks/decks.ts";
import { reviews } from "../decks/reviews.ts";
import { device } from "../device.ts";
import { saves } from "../games/saves.ts";
import { seatKind } from "../merge/seats.ts";
import { travellingSettings } from "../merge/settings.ts";
import { pictureNames, pictures } from "../pictures.ts";
import { backupFile } from "./backupFile.ts";

const AT_ONCE = 100;

/** `deck` is how it reads, for other programs, and `parts` are what a merge needs. */
async function deckEntry(deck: StoredDeck) {
  const logs = [...(await reviews.open(deck.origin))].map(([pair, { log }]) => [pair, log]);
  const { id, changed, received } = deck;
  const parts = await decks.read(deck.origin).catch(() => undefined);
  return { id, changed, deck: portable(deck), received, parts, reviews: Object.fromEntries(logs) };
}

const member = (name: string, value: unknown) => `${JSON.stringify(name)}:${JSON.stringify(value)}`;

async function settingsAndSeats() {
  const seats = seatKind(device);
  const ids = [...(await seats.marks()).keys()];
  return {
    settings: travellingSettings(device).map(([name, text]) =>
      JSON.stringify([PREFIX + name, text]),
    ),
    seats: await Promise.all(ids.map(async (id) => member(id, (await seats.read(id)).seat))),
  };
}

/** It takes what this page has in memory too, so it also rescues what could not be stored. */
export async function exportBackup(): Promise<Blob> {
  const names = new Set<string>();
  /** Each batch becomes a Blob, which a browser need not hold in memory. */
  async function written<One>(all: One[], itemOf: (one: One) => unknown = (one) => one) {
    const pieces: Blob[] = [];
    for (let at = 0; at < all.length; at += AT_ONCE) {
      const items = await Promise.all(all.slice(at, at + AT_ONCE).map(itemOf));
      for (const name of pictureNames(items)) names.add(name);
      pieces.push(new Blob([JSON.stringify(items).slice(1, -1)]));
    }
    return pieces;
  }
  const sections = {
    games: await written(await saves.all(), async (save) => ({
      save,
      record: await saves.readRecord(save.id),
    })),
    decks: await written(await decks.all(), deckEntry),
    ...(await settingsAndSeats().catch(() => ({ settings: [], seats: [] }))),
    aside: await written(everythingSetAside()),
  };
  const table = Object.entries(await pictures.table([...names]));
  const pieces = table.map(([name, url]) => member(name, url));
  return backupFile({ ...sections, pictures: pieces });
}
