import { useEffect, useEffectEvent } from "react";

const MIDDLE_PASTE_MS = 2000;

/** Hands over whatever is dropped or pasted anywhere on the page. */
export function useTransfers(
  onTransfer: (event: Event, data: DataTransfer | null, pasted: boolean) => void,
): void {
  const take = useEffectEvent(onTransfer);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer, false), { signal });
    // On Linux the middle button pastes the last selection, and in Minesweeper it is a chord.
    let middleReleasedAt = -Infinity;
    function noteInput(event: MouseEvent | KeyboardEvent): void {
      middleReleasedAt = "button" in event && event.button === 1 ? event.timeStamp : -Infinity;
    }
    function paste(event: ClipboardEvent): void {
      if (event.timeStamp - middleReleasedAt > MIDDLE_PASTE_MS)
        take(event, event.clipboardData, true);
    }
    addEventListener("mouseup", noteInput, { signal, capture: true });
    addEventListener("keydown", noteInput, { signal });
    addEventListener("paste", paste, { signal });
    return () => listening.abort();
  }, []);
}
