// Decks as items of the collection. An item's id is its deck's origin.
import { digest } from "../../lib/ids.ts";
import { type Device, device as thisDevice } from "../device.ts";
import type { Kind, Parts } from "../merge/items.ts";
import { deckRules } from "./deckParts.ts";
import { DeckStore } from "./deckStore.ts";
import { decks } from "./decks.ts";

// A part that has not changed is the same list, so a keystroke costs the digest of one row.
const digests = new WeakMap<object, string>();

function partDigest(part: unknown): string {
  if (!Array.isArray(part)) return `${part}`;
  const known = digests.get(part) ?? digest(JSON.stringify(part));
  digests.set(part, known);
  return known;
}

function markOf(parts: Parts): string {
  const names = Object.keys(parts).sort();
  return digest(names.map((name) => `${name} ${partDigest(parts[name])}`).join());
}

export function deckKind(device: Device): Kind {
  const store = device === thisDevice ? decks : new DeckStore(device);
  return {
    ...deckRules,
    async marks() {
      const marks = new Map<string, string>();
      for (const origin of await store.origins())
        marks.set(origin, markOf(await store.read(origin)));
      return marks;
    },
    hasWork: async () => (await store.all()).length > 0,
    read: (origin) => store.read(origin),
    async write(origin, parts) {
      await store.all();
      if (!(await store.join(origin, parts))) throw new Error("The deck could not be stored.");
    },
    erase: (origin) => store.erase(origin),
    watch(onChange) {
      device.otherTabs("decks").onmessage = ({ data }: MessageEvent<string>) => onChange(data);
    },
  };
}
