import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import {
  type Deck,
  MOST_BYTES,
  MOST_DECK_FILE_BYTES,
  type Settings,
  type ShownReading,
} from "../engine/generated/decks.ts";
import { callTool } from "../engine/tools.ts";
import { newDeck } from "../storage/decks.ts";
import { asBase64, baseName, checkSize } from "../ui/files.ts";
import { messageOf } from "../ui/words.ts";
import { isPicture, picturePairs } from "./pictures.ts";
import { typedSeparator } from "./settingNames.ts";

type Source = { text: string } | { files: File[] } | { fragment: string };

/** A deck that has been read and not yet kept, and for a list, how it was read. */
export type Draft = { deck: Deck; reading?: ShownReading };

const TYPING_PAUSE_MS = 200;

async function read(source: Source, typed: Settings): Promise<Draft> {
  if ("fragment" in source) return { deck: await callTool("deck-from-fragment", source.fragment) };
  const settings = { ...typed, separator: typedSeparator(typed.separator) };
  let name = t`My deck`;
  let given: { text: string } | { base64: string };
  if ("files" in source) {
    const [file, ...more] = source.files;
    if (source.files.every(isPicture)) {
      return { deck: newDeck({ name: t`Pictures`, pairs: await picturePairs(source.files) }) };
    }
    if (!file || more.length)
      throw new Error(t`Drop one list at a time, or any number of pictures.`);
    checkSize(file, file.name.endsWith(".json") ? MOST_DECK_FILE_BYTES : MOST_BYTES);
    [name, given] = [baseName(file), { base64: await asBase64(file) }];
  } else given = source;
  const { deck, reading } = await callTool("read-list", { ...given, settings });
  const pairs = reading?.pairs.map(([a, b]): Deck["pairs"][0] => [{ text: a }, { text: b }]);
  return { deck: deck ?? newDeck({ name, pairs, languages: reading?.languages }), reading };
}

/** Reads a source, and again whenever the person corrects a guess. It stores nothing. */
export function useImport() {
  const [asked, setAsked] = useState<{ source: Source; settings: Settings } | null>(null);
  const [result, setResult] = useState<{ of: unknown; draft?: Draft; problem?: string }>();

  useEffect(() => {
    if (!asked) return setResult(undefined);
    let wanted = true;
    const timer = setTimeout(() => {
      read(asked.source, asked.settings).then(
        (draft) => wanted && setResult({ of: asked, draft }),
        (error) => wanted && setResult({ of: asked, problem: messageOf(error) }),
      );
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);

  return {
    source: asked?.source,
    settings: asked?.settings ?? {},
    draft: asked ? result?.draft : undefined,
    problem: asked ? result?.problem : undefined,
    busy: asked !== null && result?.of !== asked,
    /** Corrections outlive an edit of pasted text, but not a new file. */
    open(source: Source | null): void {
      const editing = source && "text" in source && asked && "text" in asked.source;
      setAsked(source && { source, settings: editing ? asked.settings : {} });
    },
    correct(part: Settings): void {
      // Columns mean something else once the rows are cut differently.
      const keeps = "header" in part || "columns" in part;
      const columns = keeps ? asked?.settings.columns : undefined;
      if (asked) setAsked({ ...asked, settings: { ...asked.settings, columns, ...part } });
    },
  };
}
