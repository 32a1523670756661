import { DAILY_LEVEL } from "../engine/generated/core.ts";
import type { AnySolo } from "../play/module.ts";
import { goToSave, playRecord } from "./opening.ts";

/** The date where the player is: "2027-01-31". */
function today(): string {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Opens today's puzzle, or the game of it that has been begun. */
export async function playDaily(solo: AnySolo): Promise<void> {
  const date = today();
  const findBegun = async () =>
    (await solo.store.all()).find(
      ({ game, daily, aside }) => game === solo.game && daily === date && !aside,
    );
  const record = (await findBegun()) ? undefined : await solo.daily(date);
  // A second click may have begun it while this one waited for the deal.
  const begun = await findBegun();
  if (begun) goToSave(begun);
  else if (record) playRecord(record, { daily: date, level: DAILY_LEVEL });
}
