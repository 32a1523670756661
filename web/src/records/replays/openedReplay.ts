import { navigate } from "wouter/use-browser-location";
import type { GameRecord } from "../../engine/generated/core.ts";
import { BASE_PATH } from "../../lib/address.ts";
import { newId } from "../../lib/ids.ts";

type Opened = { key: string; record: GameRecord; file?: File };

let last: Opened | undefined;

/** Shows a replay from a file or a room. It is not among the player's saves. */
export function showReplay(record: GameRecord, file?: File): void {
  last = { key: newId(), record, file };
  navigate(`${BASE_PATH}/replay`, { state: last.key });
}

/** Only the step of the history that opened it has the replay, so a link to /replay starts empty. */
export const openedReplay = (historyState: unknown) =>
  last?.key === historyState ? last : undefined;
