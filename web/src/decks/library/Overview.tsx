import { t } from "@lingui/core/macro";
import { Copy, Flame, ListChecks, Pencil, Share2, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { newPerDay } from "../../deck/learning.ts";
import { pairCount } from "../../deck/pairCount.ts";
import { DueToday } from "../../deck/progress/DueToday.tsx";
import { nextRevisionText, Stages } from "../../deck/progress/Stages.tsx";
import { dueRows, hardRows, isLearnt } from "../../deck/progress/schedule.ts";
import { sittingAddress } from "../../deck/progress/sitting.ts";
import { useProgress } from "../../deck/progress/useProgress.ts";
import { useToday } from "../../lib/days.ts";
import { useStore } from "../../lib/store.ts";
import { copyOf, keepDeck, type StoredDeck, wholePairs } from "../../storage/decks/decks.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { IconButton } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { RemoveButton } from "../../ui/controls/RemoveButton.tsx";
import { DeckWays } from "../DeckActions.tsx";
import { SomePairs } from "../SomePairs.tsx";
import { ShareDialog } from "../sharing/ShareDialog.tsx";
import { Learning } from "./Learning.tsx";

/** A kept deck's page: how far it has been learnt, and what to do next. */
export function Overview({ deck, onDelete }: { deck: StoredDeck; onDelete: () => void }) {
  const [, navigate] = useLocation();
  const progress = useProgress(deck);
  useStore(newPerDay(deck.origin));
  const day = useToday();
  const [sharing, setSharing] = useState(false);
  if (!progress) return null;
  const due = dueRows(deck, progress, day).length;
  const hard = hardRows(deck, progress).map(({ pair }) => pair);
  const pairs = wholePairs(deck);
  const anyNew = deck.pair_ids.some((id) => !isLearnt(progress.get(id)));

  function duplicate(): void {
    const name = t`${{ name: deck.name }} (copy)`;
    void keepDeck(copyOf(deck, name));
    navigate("/decks");
    announce(t`Added “${name}” at the top.`);
  }

  return (
    <div className="stack deck-overview">
      <div className="heading-row">
        <h2 dir="auto">{deck.name}</h2>
        <div className="cluster">
          <Link
            className="button icon"
            href={`/decks?edit=${deck.id}`}
            aria-label={t`Edit`}
            title={t`Edit`}
          >
            <Pencil />
          </Link>
          <IconButton icon={Share2} label={t`Share`} onClick={() => setSharing(true)} />
          <IconButton
            icon={Copy}
            label={t`Duplicate ${{ name: deck.name }}`}
            onClickCapture={dropSecondClick}
            onClick={duplicate}
          />
          <RemoveButton icon={Trash2} label={t`Delete ${{ name: deck.name }}`} onClick={onDelete} />
        </div>
      </div>
      <DeckWays deck={deck} reviseFirst={due > 0} />
      <section className="panel stack" aria-label={t`Progress`}>
        <div className="deck-standing">
          <DueToday count={due} />
          <Stages deck={deck} progress={progress} />
        </div>
        {due === 0 && <p>{nextRevisionText({ deck, progress }, day)}</p>}
        <Learning deck={deck} anyNew={anyNew}>
          <Link
            className={due > 0 ? "button" : "button primary"}
            href={sittingAddress(deck.id, "all")}
          >
            <ListChecks /> {t`Practise all`}
          </Link>
        </Learning>
      </section>
      {hard.length > 0 && (
        <section className="panel stack" aria-label={t`Hard words`}>
          <div className="heading-row">
            <h3>{t`Hard words`}</h3>
            <Link className="button" href={sittingAddress(deck.id, "hard")}>
              <Flame /> {t`Practise the hard words`}
            </Link>
          </div>
          <SomePairs pairs={hard} deck={deck} />
        </section>
      )}
      <section className="panel stack" aria-label={t`Pairs`}>
        <h3>{pairCount(pairs.length)}</h3>
        <SomePairs pairs={pairs} deck={deck} />
      </section>
      {sharing && <ShareDialog deck={deck} onClose={() => setSharing(false)} />}
    </div>
  );
}
