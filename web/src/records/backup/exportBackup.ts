import { everythingSetAside } from "../../lib/notices.ts";
import { decks } from "../../storage/decks/decks.ts";
import { saves } from "../../storage/games/saves.ts";
import { pictureNames, pictures } from "../../storage/pictures.ts";
import { backupOfDeck } from "./backupDecks.ts";
import { backupFile } from "./backupFile.ts";
import { storedSettings } from "./backupSettings.ts";

const AT_ONCE = 100;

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
    decks: await written(await decks.all(), backupOfDeck),
    settings: await written(storedSettings()),
    aside: await written(everythingSetAside()),
  };
  const table = Object.entries(await pictures.table([...names]));
  const pieces = table.map(([name, url]) => `"${name}":${JSON.stringify(url)}`);
  return backupFile({ ...sections, pictures: pieces });
}
