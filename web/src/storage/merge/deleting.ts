// What a person deletes goes to the bin. If there is no room there, it must still go.
import { CLASS_KEY, classKey } from "../classKeys.ts";
import { decks, type StoredDeck } from "../decks/decks.ts";
import type { SavedGame } from "../games/save.ts";
import { saves } from "../games/saves.ts";
import { forgetMadeRoom, MADE, madeRooms } from "../seats.ts";
import { collection } from "./collection.ts";
import { itemOfGame } from "./games.ts";

/** Gives a function that puts it back. */
export async function deleteDeck(deck: StoredDeck): Promise<() => unknown> {
  try {
    const parts = await decks.read(deck.origin);
    await collection.remove(`deck:${deck.origin}`);
    return () => decks.join(deck.origin, parts);
  } catch {
    return decks.remove(deck);
  }
}

export async function deleteGame(game: SavedGame): Promise<void> {
  const { key, parts } = itemOfGame(game);
  await collection.remove(key, parts).catch(() => {});
  // The database may never have had it.
  await saves.remove(game.save.id);
}

export const deleteMadeRoom = (code: string) =>
  collection.remove(`setting:${MADE}:${code}`).catch(() => forgetMadeRoom(code));

/** Deletes a key that opens its class no more, and its copies for the class's rooms. */
export async function deleteClassKey(code: string, token: string): Promise<void> {
  const key = classKey(code);
  if (key.get()?.token !== token) return;
  for (const room of madeRooms()) if (room.token === token) await deleteMadeRoom(room.code);
  await collection.remove(`setting:${CLASS_KEY}:${code}`).catch(() => key.forget());
}
