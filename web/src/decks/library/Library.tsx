import { plural, t } from "@lingui/core/macro";
import { Combine, Copy, Pencil, Plus, Share2, Trash2 } from "lucide-react";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { Link, useLocation } from "wouter";
import { pairCount } from "../../deck/pairCount.ts";
import { dueRows } from "../../deck/progress/schedule.ts";
import { useProgressOf } from "../../deck/progress/useProgress.ts";
import { HAS_ROOMS } from "../../lib/address.ts";
import { useToday } from "../../lib/days.ts";
import {
  carryProgress,
  copyOf,
  keepDeck,
  lastChangedFirst,
  newDeck,
  type StoredDeck,
  wholePairs,
} from "../../storage/decks/decks.ts";
import { deleteDeck } from "../../storage/merge/deleting.ts";
import { KeepSafe } from "../../sync/KeepSafe.tsx";
import { announce } from "../../ui/access/announcer.tsx";
import { Button, IconButton } from "../../ui/controls/controls.tsx";
import { RemoveButton } from "../../ui/controls/RemoveButton.tsx";
import { useUndo } from "../../ui/controls/undo.tsx";
import { listOf } from "../../ui/language/words.ts";
import { CombineDialog } from "../CombineDialog.tsx";
import { combine } from "../combining.ts";
import { GameLinks, ReviseLink } from "../DeckActions.tsx";
import { ShareDialog } from "../sharing/ShareDialog.tsx";
import { ClassActions } from "../teaching/ClassActions.tsx";

/** The decks on this device. */
export function Library({ all }: { all: StoredDeck[] }) {
  const [, navigate] = useLocation();
  const [undo, offerUndo] = useUndo();
  const [sharing, setSharing] = useState<StoredDeck | null>(null);

  const progress = useProgressOf(all);
  const day = useToday();
  const dueIn = (deck: StoredDeck) =>
    dueRows(deck, progress?.get(deck.origin) ?? new Map(), day).length;

  const [combining, setCombining] = useState(false);

  const [evictable, setEvictable] = useState(false);
  const hasDecks = all.length > 0;
  useEffect(() => {
    if (hasDecks)
      void Promise.resolve(navigator.storage?.persist?.()).then(
        (kept) => setEvictable(!kept),
        () => setEvictable(true),
      );
  }, [hasDecks]);

  function startEmpty(): void {
    const deck = newDeck({ pairs: [[{ text: "" }, { text: "" }]] });
    void keepDeck(deck);
    navigate(`/decks?edit=${deck.id}`);
  }

  function makeCombined(chosen: StoredDeck[]): void {
    const name = listOf(chosen.map((deck) => deck.name));
    const { sided, heard, twins, learnt, every_part } = chosen[0] as StoredDeck;
    const { deck } = combine(newDeck({ name, sided, heard, twins, learnt, every_part }), chosen);
    void carryProgress(chosen, deck);
    void keepDeck(deck);
    navigate(`/decks?edit=${deck.id}`);
  }

  function duplicate(deck: StoredDeck, button: HTMLElement): void {
    const name = t`${{ name: deck.name }} (copy)`;
    flushSync(() => void keepDeck(copyOf(deck, name)));
    announce(t`Added “${name}” at the top.`);
    button.scrollIntoView({ block: "nearest" });
  }

  async function remove(deck: StoredDeck): Promise<void> {
    const restore = await deleteDeck(deck);
    const { name } = deck;
    offerUndo({
      deleted: t`Deleted “${name}”.`,
      restored: t`Restored “${name}”.`,
      button: `delete-${deck.id}`,
      restore,
    });
  }

  return (
    <section className="stack" aria-label={t`Your decks`}>
      <div className="heading-row">
        <h2>{t`Your decks`}</h2>
        <div className="cluster">
          {all.length > 1 && (
            <Button onClick={() => setCombining(true)}>
              <Combine /> {t`Combine decks`}
            </Button>
          )}
          <Button onClick={startEmpty}>
            <Plus /> {t`Empty deck`}
          </Button>
        </div>
      </div>
      {hasDecks && <KeepSafe isEvictable={evictable} />}
      {!hasDecks && <p className="soft">{t`Decks that you play or save are kept here.`}</p>}
      <ul className="deck-list">
        {all
          .toSorted(lastChangedFirst)
          .map((deck) => ({ deck, due: dueIn(deck) }))
          .map(({ deck, due }) => (
            <li key={deck.id} className="panel">
              <div className="heading-row">
                <h3 dir="auto">
                  <Link href={`/decks?deck=${deck.id}`}>{deck.name}</Link>
                </h3>
                {due > 0 && (
                  <span className="badge">{t`${plural(due, { one: "# pair", other: "# pairs" })} due today`}</span>
                )}
              </div>
              <div className="deck-ways in-twos">
                <ReviseLink deck={deck} primary={due > 0} named />
                <GameLinks deck={deck} named />
              </div>
              {HAS_ROOMS && <ClassActions deck={deck} named />}
              <div className="cluster">
                <p className="soft">{pairCount(wholePairs(deck).length)}</p>
                <IconButton
                  icon={Pencil}
                  label={t`Edit ${{ name: deck.name }}`}
                  onClick={() => navigate(`/decks?edit=${deck.id}`)}
                />
                <IconButton
                  icon={Share2}
                  label={t`Share, export or print ${{ name: deck.name }}`}
                  onClick={() => setSharing(deck)}
                />
                <IconButton
                  icon={Copy}
                  label={t`Duplicate ${{ name: deck.name }}`}
                  onClick={({ currentTarget }) => duplicate(deck, currentTarget)}
                />
                <RemoveButton
                  id={`delete-${deck.id}`}
                  icon={Trash2}
                  label={t`Delete ${{ name: deck.name }}`}
                  onClick={() => remove(deck)}
                />
              </div>
            </li>
          ))}
      </ul>
      {undo}
      {combining && (
        <CombineDialog choices={all} onCombine={makeCombined} onClose={() => setCombining(false)} />
      )}
      {sharing && <ShareDialog deck={sharing} onClose={() => setSharing(null)} />}
    </section>
  );
}
