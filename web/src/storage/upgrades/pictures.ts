// Up to version 2 of a deck and version 1 of a record, a face held its picture as a data URL. What
// is stored gets the name only after the picture is safe, and only if no other tab has changed it.
import type { Database, StoreName } from "../database.ts";
import { pictures } from "../pictures.ts";

type Replacement = [key: IDBValidKey, old: unknown, upgraded: unknown];

/** If this write fails, the next reading upgrades the values again. */
export async function writeBack(database: Database, name: StoreName, all: Replacement[]) {
  const changes = all.filter(([, old, upgraded]) => old !== upgraded);
  if (changes.length === 0) return;
  const written = database.run((connection) => {
    const { store, done } = connection.transaction(name, "readwrite");
    const writes = changes.map(async ([key, old, upgraded]) => {
      if (JSON.stringify(await store.get(key)) === JSON.stringify(old))
        await store.put(upgraded, key);
    });
    return Promise.all([...writes, done]);
  });
  await written.catch(() => {});
}

/** Gives a game's rows with names. With `stored`, they came from the database under that id. */
export async function upgradeRows(rows: unknown[], stored?: { database: Database; id: string }) {
  const named = await pictures.named(rows);
  if (!stored) return named;
  const changes = rows.map((row, at): Replacement => [[stored.id, at], row, named[at]]);
  await writeBack(stored.database, "moves", changes);
  return named;
}
