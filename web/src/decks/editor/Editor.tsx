import "./editor.css";
import { plural, t } from "@lingui/core/macro";
import { ChartColumn, ClipboardPaste, Combine, ImagePlus, Plus, Share2, X } from "lucide-react";
import { type SyntheticEvent, useCallback, useState } from "react";
import { flushSync } from "react-dom";
import { Link } from "wouter";
import { pairCount, repeatsText } from "../../deck/pairCount.ts";
import { useVoiceless } from "../../deck/speech/heard.tsx";
import type { Deck, Face } from "../../engine/generated/deck.ts";
import { useStore } from "../../lib/store.ts";
import { withFace, withName } from "../../storage/decks/deckEdits.ts";
import {
  type CompleteDeck,
  fromRows,
  isWhole,
  type NewRow,
  type Row,
  rowsOf,
} from "../../storage/decks/deckFormat.ts";
import {
  carryProgress,
  decks,
  keepDeck,
  newDeck,
  type StoredDeck,
} from "../../storage/decks/decks.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { Button, IconButton } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { usePages } from "../../ui/controls/paging.tsx";
import { useUndo } from "../../ui/controls/undo.tsx";
import { messageOf } from "../../ui/language/words.ts";
import { FileButton, useDropAnywhere } from "../../ui/sharing/filePicking.tsx";
import { CombineDialog } from "../CombineDialog.tsx";
import { checkRowCount, combine, isHalfFilled } from "../combining.ts";
import { DeckWays } from "../DeckActions.tsx";
import { matching, SearchBox } from "../searching.tsx";
import { ShareDialog } from "../sharing/ShareDialog.tsx";
import { SIDES, type Side } from "../sides.ts";
import { AddRowsDialog } from "./AddRowsDialog.tsx";
import { DeckSettings, NameField } from "./DeckSettings.tsx";
import { PairRow } from "./PairRow.tsx";
import { isPicture, picturePairs } from "./pictures.ts";

const PAGE = 50;
const FEWEST_SEARCHED = 10;

/** What came of adding pairs. `added` holds their ids, for an undo. */
type Report = { text: string; added?: string[]; isAlarming?: boolean };

// Scaling a picture takes time, so each change goes to the deck as it is by then.
function edit(origin: string, change: (deck: StoredDeck) => Partial<Deck>): void {
  const deck = decks.items.get()?.find((one) => one.origin === origin);
  if (deck) void keepDeck({ ...deck, ...change(deck) });
}

const editRows = (origin: string, change: (rows: NewRow[]) => NewRow[]) =>
  edit(origin, (deck) => fromRows(change(rowsOf(deck))));

/** Edits a deck, and stores every change at once. */
export function Editor({ deck }: { deck: StoredDeck }) {
  const { origin } = deck;
  const [dialog, setDialog] = useState<"share" | "paste" | "combine" | null>(null);
  const [dropped, setDropped] = useState<File[]>();
  function close(): void {
    setDialog(null);
    setDropped(undefined);
  }
  const [undo, offerUndo] = useUndo();
  const [report, setReport] = useState<Report | null>(null);
  // What a search found is fixed until the next, so that correcting a row does not hide it.
  const [search, setSearch] = useState<{ query: string; ids: Set<string> } | null>(null);
  const listed = rowsOf(deck)
    .map((row, at) => ({ ...row, number: at + 1 }))
    .filter(({ id }) => !search || search.ids.has(id));
  const pages = usePages(t`Pairs shown`, listed.length, PAGE);
  const [typedIn, setTypedIn] = useState<{ row: Row & { number: number }; offset: number } | null>(
    null,
  );
  const others = (useStore(decks.items) ?? []).filter((other) => other.origin !== origin);
  const voiceless = useVoiceless(deck.languages.filter((_, side) => deck.heard?.[side]));
  const [frontVoice, backVoice] = SIDES.map((side) =>
    deck.heard?.[side] && !voiceless.includes(deck.languages[side])
      ? deck.languages[side]
      : undefined,
  );

  // A row is drawn again only when it changes, so what it is given must stay the same.
  const showProblem = useCallback(
    (error: unknown) => setReport({ text: messageOf(error), isAlarming: true }),
    [],
  );
  const writeFace = useCallback(
    (id: string, side: Side, face: Face, replaces: Face[]) =>
      void decks.edit(origin, withFace(id, side, face, replaces)),
    [origin],
  );
  const removePair = useCallback(
    (id: string) =>
      editRows(origin, (rows) => {
        const at = rows.findIndex((row) => row.id === id);
        const [row, number] = [rows[at], at + 1];
        if (!row) return rows;
        setReport(null);
        offerUndo({
          deleted: t`Deleted pair ${number}.`,
          restored: t`Restored pair ${number}.`,
          button: `delete-${id}`,
          restore: () => editRows(origin, (now) => now.toSpliced(at, 0, row)),
        });
        return rows.toSpliced(at, 1);
      }),
    [origin, offerUndo],
  );

  /** Throws if the deck would be too large. */
  function addDecks(lists: CompleteDeck[], trouble = ""): void {
    edit(origin, (now) => {
      const { deck: combined, added, repeats } = combine(now, lists);
      const count = plural(
        { count: added.length },
        { one: "Added # pair.", other: "Added # pairs." },
      );
      const text = [count, repeatsText(repeats), trouble].filter(Boolean).join(" ");
      setReport({ text, added, isAlarming: trouble !== "" });
      if (!trouble) announce(text);
      if (added.length === 0) return {};
      void carryProgress(lists, now);
      setSearch(null);
      pages.goTo(combined.pairs.length - added.length);
      return combined;
    });
  }

  async function addPictures(files: File[]): Promise<void> {
    setReport({ text: t`Reading…` });
    const { pairs, skipped } = await picturePairs(files);
    try {
      addDecks([newDeck({ pairs })], skipped);
    } catch (error) {
      showProblem(error);
    }
  }

  function takeFiles(files: File[]): void {
    if (files.some(isPicture)) return void addPictures(files);
    setDropped(files);
    setDialog("paste");
  }
  // That dialog takes files itself.
  useDropAnywhere(dialog === "paste" ? undefined : takeFiles);

  function find(query: string): void {
    const matches = matching(query);
    const found = rowsOf(deck).filter(({ pair }) => matches(`${pair[0].text} ${pair[1].text}`));
    setSearch(query ? { query, ids: new Set(found.map(({ id }) => id)) } : null);
    pages.goTo(0);
  }

  function undoAdding(added: string[]): void {
    const ids = new Set<string | undefined>(added);
    editRows(origin, (rows) => rows.filter(({ id }) => !ids.has(id)));
    setReport(null);
    announce(t`The added pairs were taken out again.`);
  }

  function focusPair(at: number): void {
    flushSync(() => {
      setSearch(null);
      pages.goTo(at);
    });
    const row = document.querySelectorAll(".edit-rows > li")[at % PAGE];
    const boxes = [...(row?.querySelectorAll("textarea") ?? [])];
    boxes.find(({ value }) => !value.trim())?.focus();
  }

  function addEmptyPair(): void {
    try {
      checkRowCount(deck.pairs.length + 1);
      editRows(origin, (rows) => [...rows, { pair: [{ text: "" }, { text: "" }] }]);
      focusPair(deck.pairs.length);
    } catch (error) {
      showProblem(error);
    }
  }

  const shownRows = listed.slice(pages.first, pages.first + PAGE);
  // A row that is being typed in stays, though a merge may remove it or push it off the page.
  if (typedIn && !shownRows.some(({ id }) => id === typedIn.row.id))
    shownRows.splice(typedIn.offset, 0, typedIn.row);

  function noteTyping({ target, currentTarget }: SyntheticEvent): void {
    const offset = [...currentTarget.children].findIndex((item) => item.contains(target as Node));
    const row = shownRows[offset];
    if (row && target instanceof HTMLTextAreaElement) setTypedIn({ row, offset });
  }

  const halfFilled = deck.pairs.filter(isHalfFilled).length;
  const added = report?.added ?? [];
  return (
    <div className="stack deck-editor">
      <div className="deck-name">
        <NameField
          deck={deck}
          onName={(name, replaces) => decks.edit(origin, withName(name, replaces))}
        />
        <IconButton icon={Share2} label={t`Share`} onClick={() => setDialog("share")} />
        <Link
          className="button icon"
          href={`/decks?deck=${deck.id}`}
          aria-label={t`Progress`}
          title={t`Progress`}
        >
          <ChartColumn />
        </Link>
      </div>
      <DeckWays deck={deck} />
      <DeckSettings deck={deck} onChange={(part) => edit(origin, () => part)} />
      <div className="heading-row">
        <h2>{pairCount(deck.pairs.filter(isWhole).length)}</h2>
        <div className="cluster">
          <Button onClick={() => setDialog("paste")}>
            <ClipboardPaste /> {t`Paste more rows`}
          </Button>
          <FileButton onFiles={addPictures} accept="image/*" multiple>
            <ImagePlus /> {t`Add pictures`}
          </FileButton>
          {others.length > 0 && (
            <Button onClick={() => setDialog("combine")}>
              <Combine /> {t`Combine decks`}
            </Button>
          )}
        </div>
      </div>
      {(search || deck.pairs.length >= FEWEST_SEARCHED) && (
        <SearchBox
          label={t`Search the pairs`}
          query={search?.query ?? ""}
          found={pairCount(listed.length)}
          onChange={find}
        />
      )}
      <ol
        className="panel edit-rows"
        aria-label={t`Pairs`}
        onChange={noteTyping}
        onBlur={() => setTypedIn(null)}
      >
        {shownRows.map(({ id, pair, number }) => (
          <PairRow
            key={id}
            id={id}
            number={number}
            pair={pair}
            languages={deck.languages}
            frontVoice={frontVoice}
            backVoice={backVoice}
            rivals={deck.rivals?.faces.get(id)}
            onWrite={writeFace}
            onRemove={removePair}
            onProblem={showProblem}
          />
        ))}
      </ol>
      <div className="cluster">
        <Button onClickCapture={dropSecondClick} onClick={addEmptyPair}>
          <Plus /> {t`Add a pair`}
        </Button>
        {halfFilled > 0 && (
          <Button onClick={() => focusPair(deck.pairs.findIndex(isHalfFilled))}>
            {plural(halfFilled, {
              one: "Finish # half-filled row",
              other: "Finish # half-filled rows",
            })}
          </Button>
        )}
      </div>
      {pages.menu}
      <p className="soft">
        {t`A picture’s text is its description, for screen readers. A row that lacks a text is kept, but not counted or played.`}
      </p>
      <div className="editor-reports">
        {undo}
        {report && (
          <div className={report.isAlarming ? "banner alarming" : "banner"}>
            <p key={report.text} role={report.isAlarming ? "alert" : undefined}>
              {report.text}
            </p>
            {added.length > 0 && (
              <Button onClickCapture={dropSecondClick} onClick={() => undoAdding(added)}>
                {t`Undo`}
              </Button>
            )}
            <IconButton icon={X} label={t`Dismiss`} onClick={() => setReport(null)} />
          </div>
        )}
      </div>
      {dialog === "share" && <ShareDialog deck={deck} onClose={close} />}
      {dialog === "paste" && (
        <AddRowsDialog
          deck={deck}
          dropped={dropped}
          onAdd={(list) => {
            addDecks([list]);
            close();
          }}
          onClose={close}
        />
      )}
      {dialog === "combine" && (
        <CombineDialog choices={others} into={deck} onCombine={addDecks} onClose={close} />
      )}
    </div>
  );
}
