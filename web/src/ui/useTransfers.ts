import { useEffect, useEffectEvent } from "react";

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
    addEventListener("paste", (event) => take(event, event.clipboardData, true), { signal });
    return () => listening.abort();
  }, []);
}
