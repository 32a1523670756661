import { useEffect, useEffectEvent } from "react";
import { showText } from "../lib/notices.ts";
import { messageOf } from "../ui/words.ts";
import { openFile } from "./opening.ts";

/**
 * Opens a board or replay that is dropped or pasted anywhere on the page. Several files or a folder
 * are imported instead, and with `alwaysImport` so is one file.
 */
export function useOpening(alwaysImport = false): void {
  const take = useEffectEvent((event: Event, data: DataTransfer | null, pasted: boolean) => {
    if ((event.target as Element).closest?.("input, textarea")) return;
    const text = pasted && !alwaysImport ? data?.getData("text").trim() : "";
    const files = [...(data?.files ?? [])];
    const file = files[0] ?? (text ? new Blob([text]) : null);
    if (!file) return;
    event.preventDefault();
    // These can be had only during the event.
    const entries = [...(data?.items ?? [])]
      .filter(({ kind }) => kind === "file")
      .map((item) => item.webkitGetAsEntry());
    const opening =
      alwaysImport || files.length > 1 || entries[0]?.isDirectory
        ? import("./importing.ts").then(({ importDropped }) => importDropped(files, entries))
        : openFile(file);
    opening.catch((error) => showText(messageOf(error)));
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer, false), { signal });
    addEventListener("paste", (event) => take(event, event.clipboardData, true), { signal });
    return () => listening.abort();
  }, []);
}
