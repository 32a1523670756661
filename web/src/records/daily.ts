import type { GameRecord } from "../engine/generated/core.ts";
import { callTool } from "../engine/tools.ts";
import { type Save, saves } from "../storage/saves.ts";
import { goToSave, playOn } from "./opening.ts";

/** The date where the player is: "2027-01-31". */
export function today(): string {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function todaysSave(all: Save[], game: string): Save | undefined {
  return all.find((save) => save.game === game && save.daily === today() && !save.aside);
}

/** Opens today's puzzle, or the game of it that has been begun. */
export async function playDaily(game: string): Promise<void> {
  const begun = todaysSave(await saves.all(), game);
  if (begun) return goToSave(begun);
  const date = today();
  await playOn(await callTool<GameRecord>("daily", { game, date }), {
    daily: date,
    level: "Daily",
  });
}
