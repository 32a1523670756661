import { navigate } from "wouter/use-browser-location";
import type { GameRecord } from "../engine/generated/core.ts";
import { BASE_PATH } from "../lib/address.ts";
import { Store } from "../lib/store.ts";

/** The replay that was last opened from a file or a room. It is not among the player's saves. */
export const openedReplay = new Store<GameRecord | null>(null);

export function showReplay(record: GameRecord): void {
  openedReplay.set(record);
  navigate(`${BASE_PATH}/replay`);
}
