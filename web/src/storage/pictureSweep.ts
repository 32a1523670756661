// Drops the pictures that nothing names. One sweep marks them, and only a sweep a month later drops
// them. Storing a picture again takes its mark away, and so does any open tab that has met it.
import { DAY_MS } from "../lib/days.ts";
import type { Device } from "./device.ts";
import { readParts } from "./games/moves.ts";
import { pictureNames } from "./pictures.ts";

const LAST_SWEEP = "tilenook-swept";
const INTERVAL_MS = 7 * DAY_MS;
const GRACE_MS = 30 * DAY_MS;

/** It reads what is stored as it lies, so that what is damaged or newer keeps its pictures too. */
async function namesInUse({ database, collectionDatabase, local }: Device): Promise<Set<string>> {
  const decks = await database.run((one) => one.getAll("decks"));
  const kept = await collectionDatabase.run((one) =>
    Promise.all([one.getAll("deleted"), one.getAll("newer")]),
  );
  const names = new Set(pictureNames([decks, kept, { ...local() }]));
  // Reading a game also takes out any pictures that it still holds itself.
  for (const id of await database.run((one) => one.getAllKeys("games"))) {
    const head = await readParts(database, `${id}`, 1);
    if (pictureNames(head).length > 0)
      for (const name of pictureNames(await readParts(database, `${id}`))) names.add(name);
  }
  return names;
}

/** Rejects, having dropped nothing, if anything cannot be read. */
export async function sweepPictures(device: Device, now = Date.now()): Promise<void> {
  if (Math.abs(now - Number(device.local().getItem(LAST_SWEEP))) < INTERVAL_MS) return;
  const inUse = await namesInUse(device);
  await device.pictureDatabase.run(async (connection) => {
    const change = connection.transaction(["pictures", "unnamed"], "readwrite");
    const [stored, marks] = [change.objectStore("pictures"), change.objectStore("unnamed")];
    async function sweep(name: IDBValidKey): Promise<unknown> {
      if (inUse.has(`${name}`)) return marks.delete(name);
      const marked = await marks.get(name);
      if (marked === undefined) return marks.put(now, name);
      return now - marked > GRACE_MS && Promise.all([stored.delete(name), marks.delete(name)]);
    }
    const swept = stored.getAllKeys().then((names) => Promise.all(names.map(sweep)));
    await Promise.all([swept, change.done]);
  });
  device.otherTabs("picture-sweep").postMessage(null);
  device.local().setItem(LAST_SWEEP, `${now}`);
}
