import { Thumbnail } from "../editor/Thumbnail.tsx";
import "../editor/editor.css";
import { plural, t } from "@lingui/core/macro";
import { Play, RefreshCw } from "lucide-react";
import { useMemo, useState } from "react";
import { Link } from "wouter";
import type { Pair } from "../../engine/generated/deck.ts";
import type { CompleteDeck } from "../../storage/decks/deckFormat.ts";
import { decks, type StoredDeck } from "../../storage/decks/decks.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { Button, Switch } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { useNotice } from "../../ui/controls/notice.tsx";
import { useShowMore } from "../../ui/controls/paging.tsx";
import { checkRowCount } from "../combining.ts";
import { useDeckGames } from "../useDeckGames.ts";
import { Conflicts } from "./Conflicts.tsx";
import { type Difference, isNewer, planUpdate } from "./updating.ts";

const SHOWN = 8;

type UpdateOfferProps = {
  kept: StoredDeck;
  /** Another version of it, from a link or a file. */
  given: CompleteDeck;
  onUpdated: () => void;
  onKeepBoth: () => void;
};

/** Offers a newer version of a kept deck, and shows all that it would change. */
export function UpdateOffer({ kept, given, onUpdated, onKeepBoth }: UpdateOfferProps) {
  const plan = useMemo(() => planUpdate(kept, given), [kept, given]);
  const [keepOwn, setKeepOwn] = useState(true);
  const [takeTheirs, setTakeTheirs] = useState<ReadonlySet<string>>(new Set());
  const [isComparing, setComparing] = useState(false);
  const [problem, showProblem] = useNotice();
  const [game] = useDeckGames();
  const { name } = kept;
  const keepBoth = (
    <Button onClickCapture={dropSecondClick} onClick={onKeepBoth}>{t`Keep both`}</Button>
  );

  const hasNews = plan.incoming.length + plan.conflicts.length > 0 || plan.hasIncomingSettings;
  if (!isNewer(given, kept) && !isComparing)
    return (
      <div className="stack">
        <h3>{t`You already have “${name}”`}</h3>
        <p>{t`This version is no newer than yours.`}</p>
        <div className="cluster">
          <Link className="button primary" href={game.ways(kept)[0].href}>
            <Play /> {t`Play`}
          </Link>
          {keepBoth}
          {/* Two senders' clocks may disagree about which version is the newer. */}
          {hasNews && <Button onClick={() => setComparing(true)}>{t`Compare`}</Button>}
        </div>
      </div>
    );

  function update(): void {
    try {
      const { deck, edit } = plan.update({ keepOwn, takeTheirs });
      checkRowCount(deck.pairs.length);
      void decks.edit(kept.origin, edit);
      onUpdated();
      announce(t`Updated “${{ name: deck.name }}”.`);
    } catch (error) {
      showProblem(error);
    }
  }

  return (
    <div className="stack">
      <h3>{isComparing ? t`You already have “${name}”` : t`A newer version of “${name}”`}</h3>
      <p>
        {summary(plan.incoming, plan.hasIncomingSettings)} {t`Your progress is kept.`}
      </p>
      <Conflicts
        {...{ kept, given, takeTheirs }}
        conflicts={plan.conflicts}
        onChoose={setTakeTheirs}
      />
      {(plan.own.length > 0 || plan.hasOwnSettings) && (
        <Switch
          label={t`Keep my own changes`}
          hint={ownSummary(plan.own.length, plan.hasOwnSettings)}
          on={keepOwn}
          onChange={setKeepOwn}
        />
      )}
      <div className="cluster">
        <Button primary onClickCapture={dropSecondClick} onClick={update}>
          <RefreshCw /> {t`Update my deck`}
        </Button>
        {keepBoth}
      </div>
      {problem}
      <Differences title={t`What is new`} differences={plan.incoming} wins="theirs" />
      <Differences
        title={t`Your own changes`}
        differences={plan.own}
        wins={keepOwn ? "ours" : "theirs"}
      />
    </div>
  );
}

function summary(incoming: Difference[], hasSettings: boolean): string {
  const added = incoming.filter(({ ours }) => !ours).length;
  const removed = incoming.filter(({ theirs }) => !theirs).length;
  const changed = incoming.length - added - removed;
  return [
    added && plural(added, { one: "# pair is added.", other: "# pairs are added." }),
    changed && plural(changed, { one: "# pair is changed.", other: "# pairs are changed." }),
    removed && plural(removed, { one: "# pair is removed.", other: "# pairs are removed." }),
    hasSettings && t`Its name or settings are changed.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function ownSummary(count: number, hasSettings: boolean): string {
  return [
    count &&
      plural(count, {
        one: "# pair is different in your deck.",
        other: "# pairs are different in your deck.",
      }),
    hasSettings && t`Your deck has its own name or settings.`,
  ]
    .filter(Boolean)
    .join(" ");
}

type DifferencesProps = { title: string; differences: Difference[]; wins: "ours" | "theirs" };

/** Both versions of each pair. The one that an update leaves out is struck through. */
function Differences({ title, differences, wins }: DifferencesProps) {
  const [shown, more] = useShowMore(differences, SHOWN);
  if (differences.length === 0) return null;
  const cell = (pair: Pair | undefined, stays: boolean) => {
    const Mark = stays ? "span" : "del";
    return (
      <td>
        {pair ? (
          <Mark>
            <Thumbnail face={pair[0]} />
            <bdi>{pair[0].text}</bdi> – <bdi>{pair[1].text}</bdi>
            <Thumbnail face={pair[1]} />
          </Mark>
        ) : (
          <span className="soft">{t`not there`}</span>
        )}
      </td>
    );
  };
  return (
    <>
      <table className="plain-table differences">
        <caption>{title}</caption>
        <thead>
          <tr>
            <th scope="col">{t`Your deck`}</th>
            <th scope="col">{t`Newer version`}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ id, ours, theirs }) => (
            <tr key={id}>
              {cell(ours, wins === "ours")}
              {cell(theirs, wins === "theirs")}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}
