import { ImageOff, ImagePlus, Play, Plus, Share2, Trash2 } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Link } from "wouter";
import { type Deck, type Face, MOST_ROWS, type Pair } from "../engine/generated/decks.ts";
import { decks, keepDeck, type StoredDeck } from "../storage/decks.ts";
import { Button, Field, IconButton, Select, Switch } from "../ui/controls.tsx";
import { FileButton, useDrop } from "../ui/filePicking.tsx";
import { useNotice } from "../ui/notice.tsx";
import { usePages } from "../ui/paging.tsx";
import { useUndo } from "../ui/undo.tsx";
import { pictureFace, picturePairs } from "./pictures.ts";
import { ShareDialog } from "./ShareDialog.tsx";

const PAGE = 50;
const SIDES = ["Front", "Back"] as const;
const TAGS =
  "ar bg ca cs cy da de el en es fa fi fr ga he hi hr hu id it ja ko la nl no pl pt ro ru sk sv sw th tr uk ur vi zh";
const names = new Intl.DisplayNames("en", { type: "language" });
const LANGUAGES = Object.fromEntries([
  ["", "Not set"],
  ...TAGS.split(" ")
    .map((tag) => [tag, names.of(tag) ?? tag] as const)
    .sort((a, b) => a[1].localeCompare(b[1])),
]);

const withSide = <Value,>(pair: [Value, Value], side: number, value: Value): [Value, Value] =>
  side ? [pair[0], value] : [value, pair[1]];

/** Every change is kept at once. */
export function Editor({ deck }: { deck: StoredDeck }) {
  const list = useRef<HTMLOListElement>(null);
  const [sharing, setSharing] = useState(false);
  const [undo, offerUndo] = useUndo();
  const [problem, showProblem] = useNotice();
  const pages = usePages("Pairs shown", deck.pairs.length, PAGE);
  const { first } = pages;

  // Scaling a picture takes time, so its change goes to the deck as it is by then.
  const latest = () => decks.items.get()?.find(({ id }) => id === deck.id) ?? deck;
  const change = (part: Partial<Deck>) => void keepDeck({ ...latest(), ...part });
  const splice = (at: number, count: number, ...pairs: Pair[]) =>
    change({ pairs: latest().pairs.toSpliced(at, count, ...pairs) });

  function add(pairs: Pair[]): void {
    const { length } = latest().pairs;
    if (length + pairs.length > MOST_ROWS) showProblem("A deck holds at most 50,000 pairs.");
    else splice(length, 0, ...pairs);
    pages.goTo(length);
  }

  function setFace(at: number, side: number, edit: (face: Face) => Face): void {
    const pair = latest().pairs[at];
    if (pair) splice(at, 1, withSide(pair, side, edit(side ? pair[1] : pair[0])));
  }

  function addEmptyPair(): void {
    flushSync(() => add([[{ text: "" }, { text: "" }]]));
    list.current?.querySelector<HTMLElement>("li:last-child textarea")?.focus();
  }

  const addPictures = (files: File[]) => picturePairs(files).then(add, showProblem);

  return (
    <div className="stack" {...useDrop(addPictures)}>
      <div className="cluster">
        <Link className="button primary" href={`/memory?deck=${deck.id}`}>
          <Play /> Play
        </Link>
        <Button onClick={() => setSharing(true)}>
          <Share2 /> Share
        </Button>
        <Link className="button" href="/decks">
          All decks
        </Link>
      </div>
      <section className="panel reading-controls" aria-label="The deck">
        <Field
          label="Name"
          dir="auto"
          value={deck.name}
          onChange={({ target }) => change({ name: target.value })}
        />
        {SIDES.map((name, side) => (
          <Select
            key={name}
            label={`${name} language`}
            options={{ [deck.languages[side] ?? ""]: `${deck.languages[side]}`, ...LANGUAGES }}
            value={deck.languages[side] ?? ""}
            onChange={(tag) => change({ languages: withSide(deck.languages, side, tag) })}
          />
        ))}
        <Switch label="Two card backs" on={deck.sided} onChange={(sided) => change({ sided })} />
      </section>
      {problem}
      <ol ref={list} className="panel edit-rows" aria-label="Pairs">
        {deck.pairs.slice(first, first + PAGE).map((pair, offset) => {
          const at = first + offset;
          return (
            <li key={at}>
              {SIDES.map((name, side) => (
                <FaceEditor
                  key={name}
                  name={`${name} ${at + 1}`}
                  face={side ? pair[1] : pair[0]}
                  lang={deck.languages[side]}
                  onEdit={(edit) => setFace(at, side, edit)}
                  onProblem={showProblem}
                />
              ))}
              <IconButton
                id={`delete-${at}`}
                icon={Trash2}
                label={`Remove pair ${at + 1}`}
                onClick={() => {
                  offerUndo(`pair ${at + 1}`, `delete-${at}`, () => splice(at, 0, pair));
                  splice(at, 1);
                }}
              />
            </li>
          );
        })}
      </ol>
      <div className="cluster">
        <Button onClick={addEmptyPair}>
          <Plus /> Add a pair
        </Button>
        <FileButton onFiles={addPictures} accept="image/*" multiple>
          <ImagePlus /> Add pictures
        </FileButton>
      </div>
      {pages.menu}
      {undo}
      <p className="soft">
        A picture’s text is its description, for screen readers. A pair that lacks a text is kept,
        but not played.
      </p>
      {sharing && <ShareDialog deck={deck} onClose={() => setSharing(false)} />}
    </div>
  );
}

type FaceEditorProps = {
  name: string;
  face: Face;
  lang: string | undefined;
  onEdit: (edit: (face: Face) => Face) => void;
  onProblem: (error: unknown) => void;
};

function FaceEditor({ name, face, lang, onEdit, onProblem }: FaceEditorProps) {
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
        aria-label={face.picture ? `${name}, description` : name}
        value={face.text}
        onChange={({ target: { value } }) => onEdit((old) => ({ ...old, text: value }))}
      />
      {face.picture ? (
        <IconButton
          icon={ImageOff}
          label={`Remove the picture of ${name}`}
          onClick={() => onEdit(({ text }) => ({ text }))}
        />
      ) : (
        <FileButton onFiles={takePicture} accept="image/*" label={`Add a picture to ${name}`}>
          <ImagePlus />
        </FileButton>
      )}
    </div>
  );
}
