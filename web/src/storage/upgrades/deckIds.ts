// Up to version 2, each device made up its own id for a deck. Once two such copies have joined, the
// levels of their games and the names of their bests follow the id that the deck goes by.
import { decks } from "../decks/decks.ts";
import { device } from "../device.ts";
import { saves } from "../games/saves.ts";
import { settingKind, travellingSettings } from "../merge/settings.ts";

export async function followDeckIds(): Promise<void> {
  const all = await decks.all();
  const today = new Map(all.flatMap(({ id, ids = [] }) => ids.map((old) => [old, id])));
  // A copy that was kept apart may go by an id that the first has had too.
  for (const { id } of all) today.delete(id);
  if (today.size === 0) return;
  const renamed = (key: string) => key.replace(/[^:+]+/g, (part) => today.get(part) ?? part);
  for (const save of await saves.all())
    if (save.over && renamed(save.level) !== save.level)
      await saves.put({ ...save, level: renamed(save.level) });
  for (const [name, text] of travellingSettings(device))
    if (name.startsWith("memory-best:") && renamed(name) !== name)
      await settingKind(device).write(renamed(name), { text });
}
