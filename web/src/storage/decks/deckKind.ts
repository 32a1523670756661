// Decks as items of the collection. An item's id is its deck's origin.
import { type Device, device as thisDevice } from "../device.ts";
import type { Kind } from "../merge/items.ts";
import { deckRules, type StoredDeck } from "./deckParts.ts";
import { DeckStore } from "./deckStore.ts";
import { decks, deckWithId } from "./decks.ts";

export { deckOfBackup } from "../upgrades/storedDecks.ts";

export function deckKind(device: Device): Kind {
  const store = device === thisDevice ? decks : new DeckStore(device);
  return {
    ...deckRules,
    ids: () => store.origins(),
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

/** A level's key or a best's name, with the id that each deck in it goes by now. */
export const renameDecks = (key: string, all: StoredDeck[]) =>
  key.replace(/(?<=deck:)[^:+]+/g, (id) => deckWithId(all, id)?.id ?? id);
