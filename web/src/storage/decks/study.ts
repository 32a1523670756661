import { preferenceFamily } from "../../lib/preference.ts";

/**
 * How far Play and Match have dealt a deck, as pairs' ids with the longest unseen first. Unlike the
 * log of reviews, it follows assisted games too, or their rounds would never move on.
 */
export type Study = { learnt: string[]; again: string[] };

export const STUDY = "deck-rounds";

export function isStudy(value: unknown): value is Study {
  const { learnt, again } = Object(value) as Study;
  return [learnt, again].every(
    (ids) => Array.isArray(ids) && ids.every((id) => typeof id === "string"),
  );
}

/** By a deck's origin. */
export const studyOf = preferenceFamily<Study>(STUDY, { learnt: [], again: [] }, isStudy);

/** A pair that either has learnt is learnt. */
export function mergeStudy(origin: string, theirs: Study): void {
  const ours = studyOf(origin).get();
  const learnt = new Set([...ours.learnt, ...theirs.learnt]);
  const again = [...new Set([...ours.again, ...theirs.again])].filter((id) => !learnt.has(id));
  studyOf(origin).set({ learnt: [...learnt], again });
}
