import { t } from "@lingui/core/macro";
import { ImageOff, ImagePlus, Play, Plus, Share2, Trash2 } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Link } from "wouter";
import { type Deck, type Face, MOST_ROWS, type Pair } from "../engine/generated/decks.ts";
import { fromRows, type NewRow, rowsOf } from "../storage/deckFormat.ts";
import { decks, keepDeck, type StoredDeck } from "../storage/decks.ts";
import { Button, Field, Select, Switch } from "../ui/controls.tsx";
import { FileButton, useDrop } from "../ui/filePicking.tsx";
import { i18n } from "../ui/i18n.ts";
import { useNotice } from "../ui/notice.tsx";
import { usePages } from "../ui/paging.tsx";
import { RemoveButton } from "../ui/RemoveButton.tsx";
import { useUndo } from "../ui/undo.tsx";
import { numeral } from "../ui/words.ts";
import { pictureFace, picturePairs } from "./pictures.ts";
import { ShareDialog } from "./ShareDialog.tsx";

const PAGE = 50;
const SIDES = [0, 1] as const;
const TAGS =
  "ar bg ca cs cy da de el en es fa fi fr ga he hi hr hu id it ja ko la nl no pl pt ro ru sk sv sw th tr uk ur vi zh";

/** The names of the languages that a side can have, by tag and in alphabetical order. */
function languageNames(): Record<string, string> {
  const names = new Intl.DisplayNames(i18n.locale, { type: "language" });
  const named = TAGS.split(" ").map((tag) => [tag, names.of(tag) ?? tag] as const);
  named.sort((a, b) => a[1].localeCompare(b[1], i18n.locale));
  return Object.fromEntries([["", t`Not set`], ...named]);
}

/** The accessible names of the controls of one side of a pair. */
function faceLabels(side: number, number: number) {
  return side === 0
    ? {
        text: t`Front ${number}`,
        description: t`Front ${number}, description`,
        addPicture: t`Add a picture to Front ${number}`,
        removePicture: t`Remove the picture of Front ${number}`,
      }
    : {
        text: t`Back ${number}`,
        description: t`Back ${number}, description`,
        addPicture: t`Add a picture to Back ${number}`,
        removePicture: t`Remove the picture of Back ${number}`,
      };
}

const withSide = <Value,>(pair: [Value, Value], side: number, value: Value): [Value, Value] =>
  side ? [pair[0], value] : [value, pair[1]];

/** Edits a deck, and stores every change at once. */
export function Editor({ deck }: { deck: StoredDeck }) {
  const list = useRef<HTMLOListElement>(null);
  const [sharing, setSharing] = useState(false);
  const [undo, offerUndo] = useUndo();
  const [problem, showProblem] = useNotice();
  const pages = usePages(t`Pairs shown`, deck.pairs.length, PAGE);
  const { first } = pages;
  const [languages] = useState(languageNames);

  // Scaling a picture takes time, so its change goes to the deck as it is by then.
  const latest = () => decks.items.get()?.find(({ id }) => id === deck.id) ?? deck;
  const change = (part: Partial<Deck>) => void keepDeck({ ...latest(), ...part });
  const splice = (at: number, count: number, ...rows: NewRow[]) =>
    change(fromRows((rowsOf(latest()) as NewRow[]).toSpliced(at, count, ...rows)));

  function add(pairs: Pair[]): void {
    const { length } = latest().pairs;
    if (length + pairs.length > MOST_ROWS)
      showProblem(t`A deck holds at most ${{ most: numeral(MOST_ROWS) }} pairs.`);
    else splice(length, 0, ...pairs.map((pair) => ({ pair })));
    pages.goTo(length);
  }

  function setFace(at: number, side: number, edit: (face: Face) => Face): void {
    const pair = latest().pairs[at];
    const id = latest().pair_ids[at];
    if (pair) splice(at, 1, { id, pair: withSide(pair, side, edit(side ? pair[1] : pair[0])) });
  }

  function addEmptyPair(): void {
    flushSync(() => add([[{ text: "" }, { text: "" }]]));
    list.current?.querySelector<HTMLElement>("li:last-child textarea")?.focus();
  }

  const addPictures = (files: File[]) =>
    picturePairs(files).then(({ pairs, skipped }) => {
      showProblem(skipped);
      add(pairs);
    });

  return (
    <div className="stack" {...useDrop(addPictures)}>
      <div className="cluster">
        <Link className="button primary" href={`/memory?deck=${deck.id}`}>
          <Play /> {t`Play`}
        </Link>
        <Button onClick={() => setSharing(true)}>
          <Share2 /> {t`Share`}
        </Button>
        <Link className="button" href="/decks">
          {t`All decks`}
        </Link>
      </div>
      <section className="panel reading-controls" aria-label={t`The deck`}>
        <Field
          label={t`Name`}
          dir="auto"
          value={deck.name}
          onChange={({ target }) => change({ name: target.value })}
        />
        {SIDES.map((side) => (
          <Select
            key={side}
            label={side === 0 ? t`Front language` : t`Back language`}
            options={{ [deck.languages[side] ?? ""]: `${deck.languages[side]}`, ...languages }}
            value={deck.languages[side] ?? ""}
            onChange={(tag) => change({ languages: withSide(deck.languages, side, tag) })}
          />
        ))}
        <Switch label={t`Two card backs`} on={deck.sided} onChange={(sided) => change({ sided })} />
      </section>
      {problem}
      <ol ref={list} className="panel edit-rows" aria-label={t`Pairs`}>
        {deck.pairs.slice(first, first + PAGE).map((pair, offset) => {
          const at = first + offset;
          const number = at + 1;
          return (
            <li key={at}>
              {SIDES.map((side) => (
                <FaceEditor
                  key={side}
                  labels={faceLabels(side, number)}
                  face={side ? pair[1] : pair[0]}
                  lang={deck.languages[side]}
                  onEdit={(edit) => setFace(at, side, edit)}
                  onProblem={showProblem}
                />
              ))}
              <RemoveButton
                id={`delete-${at}`}
                icon={Trash2}
                label={t`Remove pair ${number}`}
                onClick={() => {
                  offerUndo({
                    deleted: t`Deleted pair ${number}.`,
                    restored: t`Restored pair ${number}.`,
                    button: `delete-${at}`,
                    restore: () => splice(at, 0, { id: deck.pair_ids[at], pair }),
                  });
                  splice(at, 1);
                }}
              />
            </li>
          );
        })}
      </ol>
      <div className="cluster">
        <Button onClick={addEmptyPair}>
          <Plus /> {t`Add a pair`}
        </Button>
        <FileButton onFiles={addPictures} accept="image/*" multiple>
          <ImagePlus /> {t`Add pictures`}
        </FileButton>
      </div>
      {pages.menu}
      {undo}
      <p className="soft">
        {t`A picture’s text is its description, for screen readers. A pair that lacks a text is kept, but not played.`}
      </p>
      {sharing && <ShareDialog deck={deck} onClose={() => setSharing(false)} />}
    </div>
  );
}

type FaceEditorProps = {
  labels: ReturnType<typeof faceLabels>;
  face: Face;
  lang: string | undefined;
  onEdit: (edit: (face: Face) => Face) => void;
  onProblem: (error: unknown) => void;
};

function FaceEditor({ labels, face, lang, onEdit, onProblem }: FaceEditorProps) {
  function takePicture([file]: File[]): void {
    if (!file) return;
    pictureFace(file).then(
      (made) => onEdit(({ text }) => ({ ...made, text: text || made.text })),
      onProblem,
    );
  }
  return (
    <div className="field face-editor" {...useDrop(takePicture)}>
      {face.picture && <img src={face.picture} alt="" />}
      <textarea
        rows={1}
        dir="auto"
        lang={lang || undefined}
        aria-label={face.picture ? labels.description : labels.text}
        value={face.text}
        onChange={({ target: { value } }) => onEdit((old) => ({ ...old, text: value }))}
      />
      {face.picture ? (
        <RemoveButton
          icon={ImageOff}
          label={labels.removePicture}
          onClick={() => onEdit(({ text }) => ({ text }))}
        />
      ) : (
        <FileButton onFiles={takePicture} accept="image/*" label={labels.addPicture}>
          <ImagePlus />
        </FileButton>
      )}
    </div>
  );
}
