import { plural, t } from "@lingui/core/macro";
import { Combine, Plus } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { pairCount } from "../../deck/pairCount.ts";
import { dueRows } from "../../deck/progress/schedule.ts";
import { useProgressOf } from "../../deck/progress/useProgress.ts";
import { useToday } from "../../lib/days.ts";
import {
  carryProgress,
  keepDeck,
  lastChangedFirst,
  newDeck,
  type StoredDeck,
  wholePairs,
} from "../../storage/decks/decks.ts";
import { KeepSafe } from "../../sync/KeepSafe.tsx";
import { Button } from "../../ui/controls/controls.tsx";
import { useShowMore } from "../../ui/controls/paging.tsx";
import { listOf } from "../../ui/language/words.ts";
import { CombineDialog } from "../CombineDialog.tsx";
import { combine } from "../combining.ts";
import { ReviseLink } from "../DeckActions.tsx";
import { matching, SearchBox } from "../searching.tsx";
import { useDeckGames } from "../useDeckGames.ts";

const MOST_UNSEARCHED = 5;
const DECKS_SHOWN = 12;

/** The decks on this device. */
export function Library({ all }: { all: StoredDeck[] }) {
  const [, navigate] = useLocation();
  const [query, setQuery] = useState("");
  const matches = matching(query);
  const found = all
    .filter(({ name }) => matches(name))
    .sort((a, b) => lastChangedFirst(a, b) || a.name.localeCompare(b.name, [], { numeric: true }));
  const [shown, more] = useShowMore(found, DECKS_SHOWN);

  const progress = useProgressOf(all);
  const day = useToday();
  const dueIn = (deck: StoredDeck) =>
    dueRows(deck, progress?.get(deck.origin) ?? new Map(), day).length;

  const [combining, setCombining] = useState(false);

  const [evictable, setEvictable] = useState(false);
  useEffect(() => {
    void Promise.resolve(navigator.storage?.persist?.()).then(
      (kept) => setEvictable(!kept),
      () => setEvictable(true),
    );
  }, []);

  function makeCombined(chosen: StoredDeck[]): void {
    const name = listOf(chosen.map((deck) => deck.name));
    const { sided, heard, twins, learnt, every_part } = chosen[0] as StoredDeck;
    const { deck } = combine(newDeck({ name, sided, heard, twins, learnt, every_part }), chosen);
    void carryProgress(chosen, deck);
    void keepDeck(deck);
    navigate(`/decks?edit=${deck.id}`);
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
          {/* Below a short list, the importer is in sight already. */}
          {all.length > MOST_UNSEARCHED && (
            <Button onClick={() => document.querySelector("textarea")?.focus()}>
              <Plus /> {t`New deck`}
            </Button>
          )}
        </div>
      </div>
      <KeepSafe isEvictable={evictable} />
      {(query || all.length > MOST_UNSEARCHED) && (
        <SearchBox
          label={t`Search the decks`}
          query={query}
          found={plural({ count: found.length }, { one: "# deck", other: "# decks" })}
          onChange={setQuery}
        />
      )}
      <ul className="deck-list">
        {shown.map((deck) => (
          <DeckEntry
            key={deck.id}
            deck={deck}
            due={dueIn(deck)}
            isBegun={Boolean(progress?.get(deck.origin)?.size)}
          />
        ))}
      </ul>
      {more}
      {combining && (
        <CombineDialog choices={all} onCombine={makeCombined} onClose={() => setCombining(false)} />
      )}
    </section>
  );
}

/** A deck's name leads to all that can be done with it. Its one action is the likely one. */
function DeckEntry({ deck, due, isBegun }: { deck: StoredDeck; due: number; isBegun: boolean }) {
  const [game] = useDeckGames();
  const [{ href, Icon, text, label }] = game.ways(deck);
  return (
    <li className="panel">
      <div>
        <h3>
          <Link id={`deck-${deck.id}`} href={`/decks?deck=${deck.id}`} dir="auto">
            {deck.name}
          </Link>
        </h3>
        <p className="soft">
          {pairCount(wholePairs(deck).length)}{" "}
          {isBegun && due > 0 && (
            <span className="badge">{t`${plural(due, { one: "# pair", other: "# pairs" })} due today`}</span>
          )}
        </p>
      </div>
      {due > 0 ? (
        <ReviseLink deck={deck} primary={false} named />
      ) : (
        <Link className="button" href={href} aria-label={label}>
          <Icon /> {text}
        </Link>
      )}
    </li>
  );
}
