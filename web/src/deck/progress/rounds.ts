import type { Face, Pair } from "../../engine/generated/deck.ts";
import type { Study } from "../../storage/decks/study.ts";

/** The pairs of the next round: up to half of it missed ones, then new ones, then the longest unseen. */
export function nextRound(study: Study, ids: string[], size: number): string[] {
  const inDeck = new Set(ids);
  const again = study.again.filter((id) => inDeck.has(id));
  const learnt = study.learnt.filter((id) => inDeck.has(id));
  const dealt = new Set([...again, ...learnt]);
  const fresh = ids.filter((id) => !dealt.has(id));
  const soon = again.slice(0, Math.ceil(size / 2));
  return [...new Set([...soon, ...fresh, ...again, ...learnt])].slice(0, size);
}

export function afterRound({ learnt, again }: Study, played: string[], missed: string[]): Study {
  const isElsewhere = (id: string) => !played.includes(id);
  return {
    learnt: [...learnt.filter(isElsewhere), ...played.filter((id) => !missed.includes(id))],
    again: [...again.filter(isElsewhere), ...missed],
  };
}

/** The rows to deal, then the others that their cards could make, which are right answers too. */
export function rowsWithAnswers(pairs: Pair[], rows: number[]): Pair[] {
  // A picture's length stands in for its data. A false likeness only adds a row that is never met.
  const key = ({ text, picture }: Face) => `${text}\n${picture?.length}`;
  const dealt = rows.flatMap((row) => pairs.slice(row, row + 1));
  const faces = new Set(dealt.flat().map(key));
  const others = pairs.filter((pair) => pair.every((face) => faces.has(key(face))));
  const extra = new Map(others.map((pair) => [JSON.stringify(pair), pair]));
  for (const pair of dealt) extra.delete(JSON.stringify(pair));
  return [...dealt, ...extra.values()];
}
