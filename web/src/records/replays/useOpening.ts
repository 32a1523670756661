import { showText } from "../../lib/notices.ts";
import { messageOf } from "../../ui/language/words.ts";
import { useTransfers } from "../../ui/sharing/useTransfers.ts";

/**
 * Opens a board or replay that is dropped or pasted anywhere on the page. Several files or a folder
 * are imported instead, and with `alwaysImport` so is one file.
 */
export function useOpening(alwaysImport = false): void {
  useTransfers((event, data, pasted) => {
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
        ? import("../importing/importing.ts").then(({ importDropped }) =>
            importDropped(files, entries),
          )
        : import("./opening.ts").then(({ openFile }) => openFile(file));
    opening.catch((error) => showText(messageOf(error)));
  });
}
