import { useToday } from "../../lib/days.ts";
import { decks, lastChangedFirst, type StoredDeck } from "../../storage/decks/decks.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { dueRows } from "./schedule.ts";
import { sittingAddress } from "./sitting.ts";
import { useProgressOf } from "./useProgress.ts";

export type Revision = { deck: StoredDeck; due: number };

/** Each deck with how many of its pairs are due: the most first, and then the newest. */
export function useRevision(): Revision[] {
  const all = (useCollection(decks) ?? []).toSorted(lastChangedFirst);
  const progress = useProgressOf(all);
  const day = useToday();
  // Copies of one deck share their progress, so the latest stands for them all.
  const latest = new Map(
    all.toSorted((a, b) => a.revised - b.revised).map((deck) => [deck.origin, deck]),
  );
  return all
    .flatMap((deck) => {
      const known = latest.get(deck.origin) === deck && progress?.get(deck.origin);
      return known ? [{ deck, due: dueRows(deck, known, day).length }] : [];
    })
    .sort((a, b) => b.due - a.due);
}

/** With nothing due, the whole deck is practised. */
export const reviseAddress = ({ deck, due }: Revision) =>
  sittingAddress(deck.id, due > 0 ? "due" : "all");
