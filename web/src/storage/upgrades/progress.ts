// With version 1 of a deck, progress was a setting: rows before `next` had been dealt, and those in
// `again` had been missed. It has no dates, so its reviews fall on the day of the deck's last change.
import { dayOf, today } from "../../lib/days.ts";
import { PREFIX } from "../../lib/preference.ts";
import { type CompleteDeck, wholeRows } from "../decks/deckFormat.ts";
import { reviews } from "../decks/reviews.ts";
import { mergeStudy, studyOf } from "../decks/study.ts";
import { device } from "../device.ts";

export const progressKey = (deckId: string) => `${PREFIX}deck-study:${deckId}`;

export function storedProgress(deckId: string): string | undefined {
  try {
    return device.local().getItem(progressKey(deckId)) ?? undefined;
  } catch {
    return undefined;
  }
}

function answersIn(setting: string, deck: CompleteDeck): [string, boolean][] {
  try {
    const { next, again } = JSON.parse(setting).value as { next: number; again: number[] };
    return wholeRows(deck).flatMap(({ id }, row) =>
      row < next ? [[id, !again.includes(row)]] : [],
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
  const { learnt, again } = studyOf(deck.origin).get();
  const dealt = new Set([...learnt, ...again]);
  const undealt = answers.filter(([id]) => !dealt.has(id));
  const idsIf = (wanted: boolean) => undealt.flatMap(([id, knew]) => (knew === wanted ? id : []));
  if (undealt.length > 0) mergeStudy(deck.origin, { learnt: idsIf(true), again: idsIf(false) });
  const progress = await reviews.open(deck.origin);
  const day = changed > 0 && changed < Date.now() ? dayOf(changed) : today();
  void reviews.record(
    deck.origin,
    day,
    answers.filter(([id]) => !progress.has(id)),
  );
}
