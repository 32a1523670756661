import { t } from "@lingui/core/macro";
import { decks, deckWithId } from "../storage/decks/decks.ts";
import type { Save } from "../storage/games/save.ts";
import { roundOf } from "./progress/rounds.ts";

/** For a level key that begins "deck:ab12": the deck's name now, or its last if it is deleted. */
export function deckNameIn(save: Pick<Save, "level" | "extra" | "room">): string {
  const deck = deckWithId(decks.items.get(), save.level.split(/[:+]/)[1] ?? "");
  return deck?.name ?? roundOf(save)?.name ?? (save.room || t`A shared deck`);
}
