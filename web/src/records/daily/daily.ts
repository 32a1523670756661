import { t } from "@lingui/core/macro";
import { DAILY_LEVEL } from "../../engine/generated/core.ts";
import { dateOfDay, dayOfDate, today } from "../../lib/days.ts";
import type { AnySolo } from "../../play/module.ts";
import { goToSave, playRecord } from "../replays/opening.ts";

/** Opens a date's puzzle, or the game of it that has been begun. */
export async function playDaily(
  solo: AnySolo,
  date = dateOfDay(today()),
  replace = false,
): Promise<void> {
  const day = dayOfDate(date);
  if (Number.isNaN(day)) throw new Error(t`This link names no date.`);
  // A friend further east may be in tomorrow already.
  if (day > today() + 1) throw new Error(t`That day’s puzzle is not out yet.`);
  const page = location.pathname;
  const findBegun = async () =>
    (await solo.store.all()).find(
      ({ game, daily, aside }) => game === solo.game && daily === date && !aside,
    );
  const record = (await findBegun()) ? undefined : await solo.daily(date);
  // A second click may have begun it while this one waited for the deal.
  const begun = await findBegun();
  if (location.pathname !== page) return;
  if (begun) goToSave(begun, replace);
  else if (record) playRecord(record, { daily: date, level: DAILY_LEVEL }, replace);
}
