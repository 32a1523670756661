// Has the engine read what a person gave the importer.

import { t } from "@lingui/core/macro";
import { type Deck, MOST_DECK_FILE_BYTES } from "../../engine/generated/deck.ts";
import {
  ARCHIVE_ENDINGS,
  MOST_ARCHIVE_BYTES,
  MOST_BYTES,
  type Part,
  type Settings,
  type ShownOtherReading,
  type ShownReading,
} from "../../engine/generated/decks.ts";
import { callTool, isTransient } from "../../engine/tools.ts";
import type { CompleteDeck } from "../../storage/decks/deckFormat.ts";
import { newDeck } from "../../storage/decks/decks.ts";
import { takeInDeck } from "../../storage/pictureFiles.ts";
import { asBase64, baseName, checkSize } from "../../ui/sharing/files.ts";
import { isPicture, picturePairs } from "../editor/pictures.ts";
import { typedSeparator } from "./settingNames.ts";

/** A paste has `html` if the clipboard held the same list as a table or as list items. */
export type Source = { text: string; html?: string } | { files: File[] } | { fragment: string };

export type Asked = {
  source: Source;
  settings: Settings;
  /** Where two readings are close, take the second. */
  second: boolean;
};

/** Two close readings, whichever of them is in use. */
export type Fork = { first: ShownReading["pairs"]; second: ShownOtherReading };

export type DraftPart = Pick<Part, "name" | "notes"> & { deck: CompleteDeck };

/** A deck that has been read and not yet kept, and for a list, how it was read. */
export type Draft = {
  deck: CompleteDeck;
  /** It came whole, in a link or a deck file, so it may be a version of a kept deck. */
  isShared?: boolean;
  reading?: ShownReading;
  fork?: Fork;
  parts?: DraftPart[];
  skipped?: string;
};

type List = { text: string } | { base64: string };

const shared = async (deck: Deck): Promise<Draft> => ({
  deck: newDeck(await takeInDeck(deck)),
  isShared: true,
});

async function readList(
  name: string,
  list: List,
  settings: Settings,
  second: boolean,
): Promise<Draft> {
  const first = await callTool("read-list", { ...list, settings });
  if (first.deck) return shared(first.deck);
  const other = first.reading?.other;
  const { reading, parts } =
    second && other
      ? await callTool("read-list", { ...list, settings: { ...settings, ...other.settings } })
      : first;
  const deckOf = (read?: Pick<Part, "pairs" | "languages">) =>
    newDeck({
      name,
      pairs: read?.pairs.map(([a, b]) => [{ text: a }, { text: b }]),
      languages: read?.languages,
    });
  return {
    deck: deckOf(reading),
    parts: parts?.map((part) => ({ name: part.name, notes: part.notes, deck: deckOf(part) })),
    reading,
    fork: other && { first: first.reading?.pairs ?? [], second: other },
  };
}

function mostBytes(name: string): number {
  if (ARCHIVE_ENDINGS.some((ending) => name.endsWith(ending))) return MOST_ARCHIVE_BYTES;
  return name.endsWith(".json") ? MOST_DECK_FILE_BYTES : MOST_BYTES;
}

async function readFiles(files: File[], settings: Settings, second: boolean): Promise<Draft> {
  // Among several pictures, a stray file such as Thumbs.db is just one more that cannot be opened.
  if (files.some(isPicture)) {
    const { pairs, skipped } = await picturePairs(files);
    if (pairs.length === 0) throw new Error(skipped);
    return { deck: newDeck({ name: t`Pictures`, pairs }), skipped };
  }
  const [file, ...more] = files;
  if (!file || more.length) throw new Error(t`Drop one list at a time, or any number of pictures.`);
  checkSize(file, mostBytes(file.name.toLowerCase()));
  return readList(baseName(file), { base64: await asBase64(file) }, settings, second);
}

export async function readSource({ source, settings: typed, second }: Asked): Promise<Draft> {
  if ("fragment" in source) return shared(await callTool("deck-from-fragment", source.fragment));
  const settings = { ...typed, separator: typedSeparator(typed.separator) };
  if ("files" in source) return readFiles(source.files, settings, second);
  const name = t`My deck`;
  // Someone who names a separator means the text that they see in the box.
  if (source.html && !settings.separator && !settings.row_separator) {
    try {
      const asHtml: Settings = { ...settings, format: "html" };
      const draft = await readList(name, { text: source.html }, asHtml, second);
      if (draft.deck.pairs.length > 0) return draft;
    } catch (error) {
      // The plain text may still be a list, and if it is not, its refusal makes more sense.
      if (isTransient(error)) throw error;
    }
  }
  return readList(name, { text: source.text }, settings, second);
}

/** Loads the reader while the person is still fetching their list. */
export function warmUpReader(): void {
  callTool("read-list", { text: "a\tb\nc\td", settings: {} }).catch(() => {});
}
