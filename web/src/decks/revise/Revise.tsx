import "./revise.css";
import { plural, t } from "@lingui/core/macro";
import { ArrowLeftRight, Check, X } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { Link } from "wouter";
import { DueToday } from "../../deck/progress/DueToday.tsx";
import { nextRevisionText, Stages } from "../../deck/progress/Stages.tsx";
import { dueRows } from "../../deck/progress/schedule.ts";
import { useProgress } from "../../deck/progress/useProgress.ts";
import { useToday } from "../../lib/days.ts";
import { preferenceFamily } from "../../lib/preference.ts";
import { useStore } from "../../lib/store.ts";
import type { StoredDeck } from "../../storage/decks/decks.ts";
import type { Progress } from "../../storage/decks/reviews.ts";
import { KeepSafe } from "../../sync/KeepSafe.tsx";
import { Button, IconButton, takeFocus } from "../../ui/controls/controls.tsx";
import { QuestionView } from "./QuestionView.tsx";
import { useSitting } from "./useSitting.ts";

const NEW_AT_ONCE = 10;

const askedBackwards = preferenceFamily(
  "deck-backwards",
  false,
  (value) => typeof value === "boolean",
);

type Props = { deck: StoredDeck; progress: Progress };

/** Asks a deck's due pairs, hardest first, until none is left for the day. */
export function Revise({ deck }: { deck: StoredDeck }) {
  const progress = useProgress(deck);
  return progress && <Sitting deck={deck} progress={progress} />;
}

function Sitting({ deck, progress }: Props) {
  const backwards = useStore(askedBackwards(deck.id));
  const { question, turn, knew, done, left, answer, next, learn } = useSitting(deck, backwards);

  const askAfresh = useEffectEvent(() => knew === undefined && next());
  // The preference tells its listeners before React has its new value.
  useEffect(() => askedBackwards(deck.id).subscribe(() => setTimeout(askAfresh)), [deck.id]);
  // A page that was left open overnight has something to ask again.
  const hasMore = !question && left > 0;
  useEffect(() => void (hasMore && askAfresh()), [hasMore]);

  if (!question) return <Finished deck={deck} progress={progress} done={done} onLearn={learn} />;
  return (
    <div className="revise">
      <div className="revise-bar">
        <Link
          className="button icon"
          href={`/decks?deck=${deck.id}`}
          aria-label={t`Stop for now`}
          title={t`Stop for now`}
        >
          <X />
        </Link>
        <div>
          <p>
            <strong dir="auto">{deck.name}</strong>
            <span className="soft">{t`${plural(left, { one: "# pair", other: "# pairs" })} left`}</span>
          </p>
          <progress aria-label={t`Pairs revised`} value={done} max={done + left} />
        </div>
        <IconButton
          icon={ArrowLeftRight}
          label={t`Ask the other side`}
          aria-pressed={backwards}
          onClick={() => askedBackwards(deck.id).set(!backwards)}
        />
      </div>
      <QuestionView key={turn} question={question} knew={knew} onAnswer={answer} onNext={next} />
    </div>
  );
}

function Finished({
  deck,
  progress,
  done,
  onLearn,
}: Props & { done: number; onLearn(count: number): void }) {
  const day = useToday();
  const fresh = Math.min(NEW_AT_ONCE, dueRows(deck, progress, day).length);
  return (
    <section className="revise panel revise-end" aria-label={deck.name}>
      {done > 0 && <Check className="revise-tick" />}
      <h2 ref={takeFocus} tabIndex={-1}>
        {done > 0 ? t`Done for today` : t`Nothing is due today`}
      </h2>
      <p className="soft">
        {done > 0 && t`You revised ${plural(done, { one: "# pair", other: "# pairs" })}.`}{" "}
        {nextRevisionText({ deck, progress }, day)}
      </p>
      <div className="deck-standing">
        <DueToday count={0} />
        <Stages deck={deck} progress={progress} />
      </div>
      <div className="cluster">
        {fresh > 0 && (
          <Button primary={done === 0} onClick={() => onLearn(fresh)}>
            {t`Learn ${plural(fresh, { one: "# new pair", other: "# new pairs" })}`}
          </Button>
        )}
        <Link
          className={fresh > 0 && done === 0 ? "button" : "button primary"}
          href={`/decks?deck=${deck.id}`}
        >
          {t`Back to the deck`}
        </Link>
      </div>
      <KeepSafe />
    </section>
  );
}
