// Up to version 2, each device made up its own id for a deck. Once two such copies have joined, the
// levels of their games and the names of their bests follow the id that the deck goes by.
import { decks } from "../decks/decks.ts";
import { device } from "../device.ts";
import { saves } from "../games/saves.ts";
import { settingKind, travellingSettings } from "../merge/settings.ts";

export async function followDeckIds(): Promise<void> {
  const today = new Map(
    (await decks.all()).flatMap(({ id, ids = [] }) => ids.slice(1).map((old) => [old, id])),
  );
  if (today.size === 0) return;
  const renamed = (key: string) => key.replace(/[^:+]+/g, (part) => today.get(part) ?? part);
  for (const save of await saves.all())
    if (save.over && renamed(save.level) !== save.level)
      await saves.put({ ...save, level: renamed(save.level) });
  for (const [name, text] of travellingSettings(device))
    if (name.startsWith("memory-best:") && renamed(name) !== name)
      await settingKind(device).write(renamed(name), { text });
}
