// With version 1 of a deck, progress was a setting: rows before `next` had been dealt, and those in
// `again` had been missed. It has no dates, so its reviews fall on the day of the deck's last change.
import { dayOf, today } from "../../lib/days.ts";
import { PREFIX } from "../../lib/preference.ts";
import { type CompleteDeck, wholeRows } from "../decks/deckFormat.ts";
import type { Mark } from "../decks/reviewLog.ts";
import { reviews } from "../decks/reviews.ts";
import { device } from "../device.ts";
import type { Save } from "../games/save.ts";

export const progressKey = (deckId: string) => `${PREFIX}deck-study:${deckId}`;

export function storedProgress(deckId: string): string | undefined {
  try {
    return device.local().getItem(progressKey(deckId)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The value of a setting that is no longer written. It stays where it is, and goes into backups. */
export function retiredSetting(name: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(device.local().getItem(PREFIX + name) ?? "{}").value);
  } catch {
    return {};
  }
}

/** Before a deck knew which side is learnt, a setting said whether its backs were the questions. */
export function sideOfSetting(deckIds: string[]): 0 | 1 | undefined {
  const said = deckIds.map((id) => retiredSetting(`deck-backwards:${id}`).valueOf() as unknown);
  return said.includes(true) ? 0 : said.includes(false) ? 1 : undefined;
}

/**
 * Until summaries had `to_repeat`, a setting listed the pairs that had been played, and those to come
 * back. This gives them, after the pairs of the games of that time, which another device may have sent.
 */
export function undatedRounds(origin: string, games: Save[]): [id: string, comesBack: boolean][] {
  const { learnt, again } = retiredSetting(`deck-rounds:${origin}`);
  const listed = (ids: unknown, comesBack: boolean) =>
    Array.isArray(ids) ? ids.map((id): [string, boolean] => [id, comesBack]) : [];
  const dealt = games.flatMap(({ summary, extra }) =>
    summary?.to_repeat ? [] : listed(Object(extra).round?.ids, false),
  );
  return [...dealt, ...listed(learnt, false), ...listed(again, true)];
}

function answersIn(setting: string, deck: CompleteDeck): [string, Mark][] {
  try {
    const { next, again } = JSON.parse(setting).value as { next: number; again: number[] };
    return wholeRows(deck).flatMap(({ id }, row) =>
      row < next ? [[id, again.includes(row) ? "missed" : "knew"]] : [],
    );
  } catch {
    // The setting stays where it is, and goes into backups.
    return [];
  }
}

/** It leaves alone any pair that has progress already, so it can be run again. */
export async function upgradeProgress(
  deck: CompleteDeck,
  changed: number,
  setting?: string,
): Promise<void> {
  const answers = setting ? answersIn(setting, deck) : [];
  if (answers.length === 0) return;
  const progress = await reviews.open(deck.origin);
  const day = changed > 0 && changed < Date.now() ? dayOf(changed) : today();
  void reviews.record(
    deck.origin,
    day,
    answers.filter(([id]) => !progress.has(id)),
  );
}
