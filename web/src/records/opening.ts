// Boards and replays that come from outside: files, pasted text and links.
import { navigate } from "wouter/use-browser-location";
import type { GameRecord } from "../engine/generated/core.ts";
import { MOST_FILE_BYTES } from "../engine/generated/mines.ts";
import { callTool } from "../engine/tools.ts";
import { BASE_PATH } from "../lib/address.ts";
import { Store } from "../lib/store.ts";
import { newSave, type Save, writeGame } from "../storage/saves.ts";
import { asBase64, checkSize } from "../ui/files.ts";

/** The replay that was last opened from outside. It is not one of the player's own games. */
export const visiting = new Store<GameRecord | null>(null);

export const gameOf = (record: GameRecord) => record.rules.split("/")[0] ?? "";

export const asPractice = (record: GameRecord): GameRecord => ({
  ...record,
  setup: { ...(record.setup as object), practice: true },
});

export function goToSave({ game, id }: Save, replace = false): void {
  navigate(`${BASE_PATH}/${game}?save=${id}`, { replace });
  // On the game's own page, nothing else would notice.
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Saves a record as a game of the player's own, and goes to play it. */
export async function playOn(record: GameRecord, parts: Partial<Save> = {}, replace = false) {
  const save = { ...newSave(gameOf(record), "", record), ...parts };
  await writeGame({ save, record });
  goToSave(save, replace);
}

export const hasMoves = ({ entries }: GameRecord) => entries.length > 0;

/** Plays a board, or shows a replay. Rejects with the reason, having changed nothing. */
export async function openFile(file: Blob): Promise<void> {
  checkSize(file, MOST_FILE_BYTES);
  const record = await callTool<GameRecord>("read-game", await asBase64(file));
  if (!hasMoves(record)) return playOn(asPractice(record));
  visiting.set(record);
  navigate(`${BASE_PATH}/replay`);
}
