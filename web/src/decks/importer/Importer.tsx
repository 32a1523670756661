import { t } from "@lingui/core/macro";
import { FileUp, Play } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { useLocation } from "wouter";
import { pairCount } from "../../deck/pairCount.ts";
import { type Deck, MOST_ROWS } from "../../engine/generated/deck.ts";
import { MOST_ARCHIVE_BYTES, MOST_BYTES } from "../../engine/generated/decks.ts";
import { useFragment } from "../../lib/address.ts";
import type { CompleteDeck } from "../../storage/decks/deckFormat.ts";
import { decks, type StoredDeck, wholePairs } from "../../storage/decks/decks.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { Button, Field } from "../../ui/controls/controls.tsx";
import { numeral } from "../../ui/language/words.ts";
import { FileButton, useDrop } from "../../ui/sharing/filePicking.tsx";
import { TwinsSwitch } from "../editor/DeckSettings.tsx";
import { SomePairs } from "../SomePairs.tsx";
import { UpdateOffer } from "../sharing/UpdateOffer.tsx";
import { keptVersion, receipt } from "../sharing/updating.ts";
import { useDeckGames } from "../useDeckGames.ts";
import { addDeck } from "./addDeck.ts";
import { ListBox } from "./ListBox.tsx";
import { ReadingChoice } from "./ReadingChoice.tsx";
import { ReadingControls } from "./ReadingControls.tsx";
import { ReadingNotes } from "./ReadingNotes.tsx";
import type { Draft } from "./readSource.ts";
import { useImport } from "./useImport.ts";

const PAIRS_SHOWN = 30;

const megabytes = (bytes: number) => numeral(bytes / 1e6);

/** What to offer for the deck that was read, in place of playing or saving it. */
type Actions = (deck: CompleteDeck, busy: boolean) => ReactNode;

/** Previews the deck in a pasted list, a file or a link, and offers to play or save it. */
export function Importer({ actions }: { actions?: Actions }) {
  const { source, draft, problem, busy, settings, second, open, correct, choose, retry } =
    useImport();
  const openFiles = (files: File[]) => open({ files });
  const drop = useDrop(openFiles);

  const fragment = useFragment().match(/^deck=(.*)/)?.[1];
  const openLink = useEffectEvent(open);
  useEffect(() => {
    if (fragment !== undefined) openLink({ fragment });
  }, [fragment]);

  const file = source && "files" in source ? source.files[0] : undefined;
  const fromLink = source !== undefined && "fragment" in source;
  const isList = source !== undefined && !fromLink && (problem || draft?.reading);
  return (
    <div className="side-by-side" {...drop}>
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
          <span className="soft">
            {file?.name ??
              t`Text, CSV, Excel, .ods, Word, Markdown, JSON, Anki, Quizlet, or pictures`}
          </span>
        </div>
        {isList && (
          <ReadingControls
            reading={draft?.reading}
            asked={settings}
            fromFile={file !== undefined}
            onCorrect={correct}
          />
        )}
      </section>
      <section className="panel stack" aria-label={t`Preview`} aria-busy={busy}>
        <h2 aria-live="polite">
          {busy ? t`Reading…` : draft ? pairCount(wholePairs(draft.deck).length) : t`Preview`}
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
        {draft && <Preview key={draft.deck.name} draft={draft} busy={busy} actions={actions} />}
        {!source && (
          <p className="soft">
            {t`Your pairs will appear here. A list may have up to ${{ rows: numeral(MOST_ROWS) }} rows and ${{ megabytes: megabytes(MOST_BYTES) }} MB, or ${{ archiveMegabytes: megabytes(MOST_ARCHIVE_BYTES) }} MB as a workbook, document or Anki package.`}
          </p>
        )}
      </section>
    </div>
  );
}

function Preview({ draft, busy, actions }: { draft: Draft; busy: boolean; actions?: Actions }) {
  const { reading, isShared } = draft;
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

  return (
    <>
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
          <Field
            label={t`Name`}
            dir="auto"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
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
      {reading && reading.notes.length > 0 && <ReadingNotes notes={reading.notes} />}
      <SomePairs deck={deck} pairs={deck.pairs} atOnce={PAIRS_SHOWN} />
    </>
  );
}
