import { useEffect, useState } from "react";
import type { Settings } from "../../engine/generated/decks.ts";
import { isTransient } from "../../engine/tools.ts";
import { useWarmUp } from "../../engine/warmUp.ts";
import { messageOf } from "../../ui/language/words.ts";
import { type Asked, type Draft, readSource, type Source, warmUpReader } from "./readSource.ts";

type Result = { of: Asked; draft?: Draft; problem?: string; canRetry?: boolean };

const TYPING_PAUSE_MS = 200;
/** A change of more characters than this was not made by one key, so no more is on its way. */
const MOST_TYPED = 3;

const textOf = (source?: Source) => (source && "text" in source ? source.text : undefined);

/** Reads a source, and again whenever the person corrects a guess. It stores nothing. */
export function useImport() {
  const [asked, setAsked] = useState<(Asked & { isTyped: boolean }) | null>(null);
  const [result, setResult] = useState<Result>();

  useWarmUp(warmUpReader);
  useEffect(() => {
    if (!asked) return setResult(undefined);
    let wanted = true;
    const show = (found: Omit<Result, "of">) => wanted && setResult({ of: asked, ...found });
    const read = () =>
      readSource(asked).then(
        (draft) => show({ draft }),
        (error) => show({ problem: messageOf(error), canRetry: isTransient(error) }),
      );
    const timer = setTimeout(read, asked.isTyped ? TYPING_PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);

  const shown = asked ? result : undefined;
  const askAgain = (part: Partial<Asked>, isTyped = false) =>
    setAsked(asked && { ...asked, ...part, isTyped });

  return {
    source: asked?.source,
    settings: asked?.settings ?? {},
    second: asked?.second ?? false,
    draft: shown?.draft,
    problem: shown?.problem,
    retry: shown?.canRetry ? () => askAgain({}) : undefined,
    busy: asked !== null && result?.of !== asked,
    /** Corrections outlive an edit of pasted text, but not a new list. */
    open(source: Source | null, isEdit = false): void {
      const [before, after] = [textOf(asked?.source), textOf(source ?? undefined)];
      if (source && isEdit && before !== undefined && after !== undefined)
        askAgain({ source }, Math.abs(after.length - before.length) <= MOST_TYPED);
      else setAsked(source && { source, settings: {}, second: false, isTyped: false });
    },
    choose: (second: boolean) => askAgain({ second }),
    correct(part: Settings): void {
      // A correction builds on the reading that is shown. Only readSource may choose "html",
      // because it falls back on the plain text.
      const { format, ...chosen } = (asked?.second && shown?.draft?.fork?.second.settings) || {};
      const before = {
        ...asked?.settings,
        ...chosen,
        ...(format !== "html" && format && { format }),
      };
      // Columns mean something else once the rows are cut differently.
      const columns = "header" in part ? before.columns : undefined;
      const isTyped = "separator" in part || "row_separator" in part;
      askAgain({ settings: { ...before, columns, ...part }, second: false }, isTyped);
    },
  };
}
