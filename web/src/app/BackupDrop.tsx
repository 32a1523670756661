import { type ReactNode, useEffect, useState } from "react";

/** Imports a backup that is dropped on any page. Only its content tells it from other JSON. */
export function BackupDrop() {
  const [dialog, show] = useState<ReactNode>();
  useEffect(() => {
    const allow = (event: DragEvent) =>
      event.dataTransfer?.types.includes("Files") && event.preventDefault();
    async function hold(event: DragEvent): Promise<void> {
      const files = [...(event.dataTransfer?.files ?? [])];
      allow(event);
      if ("hasNoBackup" in event || !files.some(({ name }) => /\.json/i.test(name))) return;
      event.stopImmediatePropagation();
      const { DroppedBackup, takeDrop } = await import("../devices/DroppedBackup.tsx");
      // Two pages have a report of their own.
      if (
        (await takeDrop(files, event.target ?? window)) &&
        !document.querySelector(".backup-import")
      )
        show(<DroppedBackup onClose={() => show(null)} />);
    }
    addEventListener("dragover", allow);
    addEventListener("drop", hold, true);
    return () => {
      removeEventListener("dragover", allow);
      removeEventListener("drop", hold, true);
    };
  }, []);
  return dialog;
}
