import { t } from "@lingui/core/macro";
import { Flame, Pencil, Share2 } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { pairCount } from "../../deck/pairCount.ts";
import { DueToday } from "../../deck/progress/DueToday.tsx";
import { nextRevisionText, Stages } from "../../deck/progress/Stages.tsx";
import { dueRows, hardRows } from "../../deck/progress/schedule.ts";
import { useProgress } from "../../deck/progress/useProgress.ts";
import { useToday } from "../../lib/days.ts";
import { type StoredDeck, wholePairs } from "../../storage/decks/decks.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { ClassActions } from "../ClassActions.tsx";
import { DeckActions } from "../DeckActions.tsx";
import { SomePairs } from "../SomePairs.tsx";
import { ShareDialog } from "../sharing/ShareDialog.tsx";
import { useDeckGames } from "../useDeckGames.ts";

/** A kept deck's page: the ways to play it, and how far it has been learnt. */
export function Overview({ deck }: { deck: StoredDeck }) {
  const progress = useProgress(deck);
  const [game] = useDeckGames();
  const day = useToday();
  const [sharing, setSharing] = useState(false);
  if (!progress) return null;
  const due = dueRows(deck, progress, day).length;
  const hard = hardRows(deck, progress).map(({ pair }) => pair);
  const pairs = wholePairs(deck);

  return (
    <div className="stack deck-overview">
      <div className="heading-row">
        <h2 dir="auto">{deck.name}</h2>
        <div className="cluster">
          <Link className="button" href={`/decks?edit=${deck.id}`}>
            <Pencil /> {t`Edit`}
          </Link>
          <Button onClick={() => setSharing(true)}>
            <Share2 /> {t`Share`}
          </Button>
          <Link className="button" href="/decks">{t`All decks`}</Link>
        </div>
      </div>
      <section className="panel stack" aria-label={t`Progress`}>
        <div className="deck-standing">
          <DueToday count={due} />
          <Stages deck={deck} progress={progress} />
        </div>
        <div className="deck-ways">
          <DeckActions deck={deck} anyDue={due > 0} />
        </div>
        <ClassActions deck={deck} />
        {due === 0 && <p className="soft">{nextRevisionText({ deck, progress }, day)}</p>}
      </section>
      {hard.length > 0 && (
        <section className="panel stack" aria-label={t`Hard words`}>
          <div className="heading-row">
            <h3>{t`Hard words`}</h3>
            <Link className="button" href={game.hardPairs(deck)}>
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
