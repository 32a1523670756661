// Boards and replays that come from outside: files, pasted text and links.
import { navigate } from "wouter/use-browser-location";
import type { GameRecord } from "../../engine/generated/core.ts";
import { MOST_FILE_BYTES } from "../../engine/generated/core.ts";
import { callTool } from "../../engine/tools.ts";
import { BASE_PATH } from "../../lib/address.ts";
import { newSave, type Save } from "../../storage/games/save.ts";
import { saves } from "../../storage/games/saves.ts";
import { asBase64, checkSize } from "../../ui/sharing/files.ts";
import { showReplay } from "./openedReplay.ts";

export function goToSave({ game, id }: Save, replace = false): void {
  navigate(`${BASE_PATH}/${game}?save=${id}`, { replace });
  // On the game's own page, nothing else would notice.
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Saves a record as a game of the player's own, and goes to play it. */
export function playRecord(record: GameRecord, parts: Partial<Save> = {}, replace = false): void {
  const save = { ...newSave(record), ...parts };
  saves.create({ save, record });
  goToSave(save, replace);
}

/** Plays a record as practice, from where `to` of its facts have been applied. */
export async function practise(record: GameRecord, to: number | null = null) {
  playRecord(await callTool("practice", { record, to }));
}

export const hasMoves = ({ entries }: GameRecord) => entries.length > 0;

/** Plays a board, or shows a replay. Rejects with the reason, having changed nothing. */
export async function openFile(file: Blob): Promise<void> {
  checkSize(file, MOST_FILE_BYTES);
  const { takeInRecord } = await import("../../storage/pictureFiles.ts");
  const record = await takeInRecord(await callTool("read-game", await asBase64(file)));
  if (hasMoves(record)) showReplay(record, file instanceof File ? file : undefined);
  else await practise(record);
}
