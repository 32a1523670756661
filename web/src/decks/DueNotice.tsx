import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { DueToday } from "../deck/progress/DueToday.tsx";
import { sittingAddress } from "../deck/progress/sitting.ts";
import { useRevision } from "../deck/progress/useRevision.ts";
import { numeral } from "../ui/language/words.ts";

const MOST_NAMED = 3;

/** For the home page: what is due in all the decks and where, or the way to a first deck. */
export function DueNotice() {
  const all = useRevision();
  if (all.length === 0)
    return (
      <div className="cluster">
        <Link className="button" href="/decks">{t`Add a word list`}</Link>
        <Link href="/write">{t`Try a sample`}</Link>
      </div>
    );
  const due = all.filter(({ due }) => due > 0);

  return (
    <section className="cluster due-notice" aria-label={t`Revision`}>
      <DueToday count={due.reduce((sum, { due }) => sum + due, 0)} />
      {due.slice(0, MOST_NAMED).map(({ deck: { id, name }, due: count }) => (
        <Link key={id} className="button" href={sittingAddress(id, "due")}>
          <span>{t`Revise ${name}`}</span>
          {due.length > 1 && <span className="soft">{numeral(count)}</span>}
        </Link>
      ))}
      {(due.length === 0 || due.length > MOST_NAMED) && <Link href="/decks">{t`All decks`}</Link>}
    </section>
  );
}
