import { useEffect, useEffectEvent } from "react";
import { showText } from "../lib/notices.ts";
import { messageOf } from "../ui/words.ts";
import { openFile } from "./opening.ts";

/** Opens a board or replay that is dropped or pasted anywhere on the page. */
export function useOpening(): void {
  const take = useEffectEvent((event: Event, data: DataTransfer | null, pasted: boolean) => {
    if ((event.target as Element).closest?.("input, textarea")) return;
    const text = pasted ? data?.getData("text").trim() : "";
    const file = data?.files[0] ?? (text ? new Blob([text]) : null);
    if (!file) return;
    event.preventDefault();
    openFile(file).catch((error) => showText(messageOf(error)));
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
