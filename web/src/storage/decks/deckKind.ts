// Decks as items of the collection. An item's id is its deck's origin.
import { digest } from "../../lib/ids.ts";
import { type Device, device as thisDevice } from "../device.ts";
import { canonical, type Kind, type Parts } from "../merge/items.ts";
import { deckRules } from "./deckParts.ts";
import { DeckStore } from "./deckStore.ts";
import { decks } from "./decks.ts";

// A deck that has not changed keeps its parts, so its digest is worked out once.
const digests = new WeakMap<Parts, string>();

function markOf(parts: Parts): string {
  const mark = digests.get(parts) ?? digest(canonical(parts));
  digests.set(parts, mark);
  return mark;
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
