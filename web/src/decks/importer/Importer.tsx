import { t } from "@lingui/core/macro";
import { FileUp, Play } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { useLocation } from "wouter";
import { pairCount } from "../../deck/pairCount.ts";
import type { Deck } from "../../engine/generated/deck.ts";
import { useFragment } from "../../lib/address.ts";
import type { CompleteDeck } from "../../storage/decks/deckFormat.ts";
import { decks, type StoredDeck, wholePairs } from "../../storage/decks/decks.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { Button, Field, Switch } from "../../ui/controls/controls.tsx";
import { factsOf } from "../../ui/language/words.ts";
import { FileButton, useDropAnywhere } from "../../ui/sharing/filePicking.tsx";
import { TwinsSwitch } from "../editor/DeckSettings.tsx";
import { SomePairs } from "../SomePairs.tsx";
import { UpdateOffer } from "../sharing/UpdateOffer.tsx";
import { keptVersion, receipt } from "../sharing/updating.ts";
import { useDeckGames } from "../useDeckGames.ts";
import { addDeck } from "./addDeck.ts";
import { ListBox } from "./ListBox.tsx";
import { Parts } from "./Parts.tsx";
import { ReadingChoice } from "./ReadingChoice.tsx";
import { ReadingControls } from "./ReadingControls.tsx";
import { ReadingNotes } from "./ReadingNotes.tsx";
import type { Draft } from "./readSource.ts";
import { useImport } from "./useImport.ts";

const PAIRS_SHOWN = 30;
const PARTS_NAMED = 4;

/** What to offer for the deck that was read, in place of playing or saving it. */
type Actions = (deck: CompleteDeck, busy: boolean) => ReactNode;

type ImporterProps = {
  actions?: Actions;
  /** Files that were dropped before the importer was there to take them. */
  dropped?: File[];
  /** More ways to start, beside the choice of a file. */
  children?: ReactNode;
};

/** Previews the deck in a pasted list, a file or a link, and offers to play or save it. */
export function Importer({ actions, dropped, children }: ImporterProps) {
  const { source, draft, problem, busy, settings, second, open, correct, choose, retry } =
    useImport();
  const [apart, setApart] = useState(false);
  const openFiles = (files: File[]) => open({ files });
  useDropAnywhere(openFiles);

  const fragment = useFragment().match(/^deck=(.*)/)?.[1];
  const openGiven = useEffectEvent(open);
  useEffect(() => {
    if (fragment !== undefined) openGiven({ fragment });
  }, [fragment]);
  useEffect(() => {
    if (dropped) openGiven({ files: dropped });
  }, [dropped]);

  // A file may be dropped far from its preview, and the page is short until that is drawn.
  const preview = useRef<HTMLElement>(null);
  const isRead = Boolean(draft || problem);
  useEffect(() => {
    if (source && "files" in source)
      preview.current?.scrollIntoView({ block: isRead ? "start" : "nearest" });
  }, [source, isRead]);

  function showLibrary(): void {
    open(null);
    setApart(false);
    document.querySelector("main")?.focus({ preventScroll: true });
    document.querySelector(".bar")?.scrollIntoView();
  }

  const file = source && "files" in source ? source.files[0] : undefined;
  const shown = apart && draft?.parts?.length ? draft.parts : draft && [draft];
  const count = shown?.reduce((sum, { deck }) => sum + wholePairs(deck).length, 0);
  const fromLink = source !== undefined && "fragment" in source;
  const isList = source !== undefined && !fromLink && (problem || draft?.reading);
  return (
    <div className="side-by-side">
      <section className="panel stack" aria-label={t`Your list`} hidden={fromLink && !problem}>
        <ListBox
          text={source && "text" in source ? source.text : ""}
          small={!!file}
          onOpen={open}
        />
        <div className="cluster">
          <FileButton onFiles={openFiles} multiple>
            <FileUp /> {t`Choose a file`}
          </FileButton>
          {!source && children}
          <span className="soft">
            {file?.name ??
              t`Text, CSV, Excel, .ods, Word, Markdown, JSON, Anki, Quizlet, or pictures`}
          </span>
        </div>
        {isList && (
          <ReadingControls
            reading={draft?.reading}
            asked={settings}
            failed={problem !== undefined}
            fromFile={file !== undefined}
            onCorrect={correct}
          />
        )}
      </section>
      <section
        ref={preview}
        className="panel stack"
        aria-label={t`Preview`}
        aria-busy={busy}
        hidden={!source}
      >
        <h2 aria-live="polite">
          {busy ? t`Reading…` : count === undefined ? t`Preview` : pairCount(count)}
        </h2>
        {(problem || draft?.skipped) && (
          <p className="problem" role="alert">
            {problem ?? draft?.skipped}
          </p>
        )}
        {retry && (
          <div className="cluster">
            <Button disabled={busy} onClick={retry}>{t`Retry`}</Button>
          </div>
        )}
        {draft?.fork && <ReadingChoice fork={draft.fork} second={second} onChoose={choose} />}
        {draft && (
          <Preview
            key={draft.deck.name}
            draft={draft}
            busy={busy}
            actions={actions}
            apart={apart}
            onApart={setApart}
            onSaved={showLibrary}
          />
        )}
      </section>
    </div>
  );
}

type PreviewProps = {
  draft: Draft;
  busy: boolean;
  actions?: Actions;
  apart: boolean;
  onApart: (apart: boolean) => void;
  onSaved: () => void;
};

function Preview({ draft, busy, actions, apart, onApart, onSaved }: PreviewProps) {
  const { reading, isShared, parts = [] } = draft;
  const [chosen, choose] = useState<Partial<Deck>>();
  const deck = useMemo(() => ({ ...draft.deck, ...chosen }), [draft, chosen]);
  const all = useCollection(decks);
  const outdated = useMemo(
    () => (isShared && all ? keptVersion(all, deck) : undefined),
    [isShared, all, deck],
  );
  const [, navigate] = useLocation();
  const [name, setName] = useState(deck.name);
  const [game] = useDeckGames();
  const playable = wholePairs(deck).length >= game.fewestPairs;
  const [front, back = front] = reading?.settings.columns ?? [];

  async function keep(then: (deck: StoredDeck) => string, called = name): Promise<void> {
    navigate(
      then(
        await addDeck(
          { ...deck, name: called.trim() || deck.name },
          isShared ? receipt(deck) : undefined,
        ),
      ),
    );
  }

  if (outdated && !actions)
    return (
      <UpdateOffer
        kept={outdated}
        given={deck}
        onUpdated={() => navigate(`/decks?edit=${outdated.id}`, { replace: true })}
        onKeepBoth={() =>
          keep(({ id }) => `/decks?edit=${id}`, name === outdated.name ? t`${name} (copy)` : name)
        }
      />
    );

  const nameField = (
    <Field
      label={t`Name`}
      dir="auto"
      value={name}
      onChange={({ target }) => setName(target.value)}
    />
  );
  const notes = reading && reading.notes.length > 0 && <ReadingNotes notes={reading.notes} />;
  const names = parts.flatMap((part) => (part.deck.pairs.length > 0 && part.name) || []);
  const offer = parts.length > 0 && !actions && (
    <Switch
      label={t`One deck for each part`}
      hint={factsOf(...names.slice(0, PARTS_NAMED)) + (names.length > PARTS_NAMED ? " …" : "")}
      on={apart}
      onChange={onApart}
    />
  );
  if (offer && apart)
    return (
      <>
        {offer}
        {nameField}
        <Parts parts={parts} name={name} busy={busy || !all} onSaved={onSaved} />
        {!parts.some((part) => part.notes) && notes}
      </>
    );

  return (
    <>
      {offer}
      {front !== undefined && front === back && (
        <p className="one-column">
          {t`One column: both cards of each pair will be the same. If each row has two parts, name the separator or choose another column.`}
        </p>
      )}
      {!isShared && !actions && <TwinsSwitch deck={deck} onChange={choose} />}
      {actions ? (
        actions(deck, busy)
      ) : (
        <>
          {nameField}
          <div className="cluster">
            <Button
              primary
              disabled={busy || !all || !playable}
              onClick={() => keep((kept) => game.ways(kept)[0].href)}
            >
              <Play /> {t`Play`}
            </Button>
            <Button
              disabled={busy || !all || deck.pairs.length === 0}
              onClick={() => keep(({ id }) => `/decks?edit=${id}`)}
            >
              {t`Save and edit`}
            </Button>
            {!playable && <span className="soft">{t`A game needs two pairs or more.`}</span>}
          </div>
        </>
      )}
      {notes}
      <SomePairs deck={deck} pairs={deck.pairs} atOnce={PAIRS_SHOWN} />
    </>
  );
}
