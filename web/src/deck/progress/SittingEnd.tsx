import "./progress.css";
import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { useToday } from "../../lib/days.ts";
import { pupil } from "../../lib/whose.ts";
import { decks, deckWithId } from "../../storage/decks/decks.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { DueToday } from "./DueToday.tsx";
import type { Choice } from "./rounds.ts";
import { nextRevisionText, Stages } from "./Stages.tsx";
import { dueRows } from "./schedule.ts";
import { deckAddress } from "./sitting.ts";
import { useProgressOf } from "./useProgress.ts";

type Props = { deckId: string; onChoose(choice: Choice): void };

/** Where a deck stands after a sitting, and the way on. */
export function SittingEnd({ deckId, onChoose }: Props) {
  const deck = deckWithId(useCollection(decks), deckId);
  const progress = useProgressOf(deck ? [deck] : [])?.get(deck?.origin ?? "");
  const day = useToday();
  if (!deck || !progress) return null;
  const due = dueRows(deck, progress, day).length;
  return (
    <div className="stack sitting-end">
      <div className="deck-standing">
        <DueToday count={due} />
        <Stages deck={deck} progress={progress} />
      </div>
      {due === 0 && (
        <p>
          <strong>{t`Done for today.`}</strong> {nextRevisionText({ deck, progress }, day)}
        </p>
      )}
      <div className="deck-ways">
        <Button primary={due > 0} onClick={() => onChoose(due > 0 ? "due" : "all")}>
          {due > 0 ? t`Keep going` : t`Practise all`}
        </Button>
        <Link className={due > 0 ? "button" : "button primary"} href={deckAddress(deck.id)}>
          {pupil ? t`My homework` : t`Back to the deck`}
        </Link>
      </div>
    </div>
  );
}
