// A picture is there or not. Its name is the hash of its bytes.
import type { Device } from "../device.ts";
import { nameOf, type Pictures } from "../pictures.ts";
import type { Kind } from "./items.ts";

export function pictureKind({ pictureDatabase, otherTabs }: Device, pictures: Pictures): Kind {
  const namesIn = (store: string) => pictureDatabase.run((one) => one.getAllKeys(store));
  return {
    isSound: async ({ url }, name) => (await nameOf(url as string)) === name,
    join: (ours, theirs) => ({ ...theirs, ...ours }),
    async marks() {
      const unnamed = new Set(await namesIn("unnamed"));
      const named = (await namesIn("pictures")).filter((name) => !unnamed.has(name));
      return new Map(named.map((name) => [`${name}`, ""]));
    },
    async read(name) {
      const url = await pictureDatabase.run((one) => one.get("pictures", name));
      return url ? { url } : {};
    },
    write: (name, { url }) => pictures.keep(name, url as string),
    async addAll(items) {
      const here = new Set(await namesIn("pictures"));
      const fresh = items.filter(([name, { url }]) => url && !here.has(name));
      await Promise.all(fresh.map(([name, { url }]) => pictures.keep(name, url as string)));
      return new Map(fresh.map(([name]) => [name, ""]));
    },
    watch(onChange) {
      otherTabs("pictures").onmessage = ({ data }) => onChange(data);
    },
  };
}
