import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { DueToday } from "../deck/progress/DueToday.tsx";
import { dueRows } from "../deck/progress/schedule.ts";
import { sittingAddress } from "../deck/progress/sitting.ts";
import { useProgressOf } from "../deck/progress/useProgress.ts";
import { useToday } from "../lib/days.ts";
import { decks } from "../storage/decks/decks.ts";
import { useCollection } from "../storage/useCollection.ts";
import { numeral } from "../ui/language/words.ts";

const MOST_NAMED = 3;

/** For the home page of someone who has decks: what is due in all of them, and where. */
export function DueNotice() {
  const all = useCollection(decks) ?? [];
  const progress = useProgressOf(all);
  const day = useToday();
  // Copies of one deck share their progress, so the latest stands for them all.
  const latest = new Map(
    all.toSorted((a, b) => a.revised - b.revised).map((deck) => [deck.origin, deck]),
  );
  const counted = [...latest.values()].flatMap((deck) => {
    const known = progress?.get(deck.origin);
    return known ? [{ deck, count: dueRows(deck, known, day).length }] : [];
  });
  if (counted.length === 0) return null;
  const due = counted.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);

  return (
    <section className="panel due-notice" aria-label={t`Revision`}>
      <DueToday count={due.reduce((sum, { count }) => sum + count, 0)} />
      <div className="cluster">
        {due.slice(0, MOST_NAMED).map(({ deck: { id, name }, count }) => (
          <Link key={id} className="button" href={sittingAddress(id, "due")}>
            <span>{t`Revise ${name}`}</span>
            {due.length > 1 && <span className="badge">{numeral(count)}</span>}
          </Link>
        ))}
        {(due.length === 0 || due.length > MOST_NAMED) && <Link href="/decks">{t`All decks`}</Link>}
      </div>
    </section>
  );
}
