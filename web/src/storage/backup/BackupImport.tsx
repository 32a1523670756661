// The page's one import of backups, which goes on while other pages are shown.
import { plural, t } from "@lingui/core/macro";
import { FileUp } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Store, useStore } from "../../lib/store.ts";
import { useShowMore } from "../../ui/controls/paging.tsx";
import { messageOf } from "../../ui/language/words.ts";
import { FileButton } from "../../ui/sharing/filePicking.tsx";
import { type Imported, importBackup } from "./importBackup.ts";

/** How much of a backup has been imported, from 0 to 1. */
export const backupProgress = new Store<number | null>(null);
const outcome = new Store<Partial<Imported>>({});

let queue = Promise.resolve();

/** Files that are given during an import wait their turn. */
export function importBackups(files: File[]): void {
  queue = queue.then(async () => {
    const total: Partial<Imported> = {};
    outcome.set({});
    for (const [at, file] of files.entries()) {
      const show = (share: number) => backupProgress.set((at + share) / files.length);
      show(0);
      const { faults, ...added } = await importBackup(file, show).catch((error) => ({
        faults: [messageOf(error)],
      }));
      total.faults = [...(total.faults ?? []), ...faults];
      if (!("games" in added)) continue;
      total.games = (total.games ?? 0) + added.games;
      total.decks = (total.decks ?? 0) + added.decks;
    }
    outcome.set(total);
    backupProgress.set(null);
  });
}

/** How the import stands, and then what it added and what it could not. */
export function BackupReport() {
  const share = useStore(backupProgress);
  const { games, decks = 0, faults: all } = useStore(outcome);
  const [faults, more] = useShowMore([...new Set(all)], 5);
  useEffect(() => () => outcome.set({}), []);
  return (
    <>
      <p role="status">
        {games !== undefined &&
          t`Added ${plural(games, { one: "# game", other: "# games" })} and ${plural(decks, { one: "# deck", other: "# decks" })}.`}
        {share !== null && t`Importing the backup…`}
      </p>
      {share !== null && <progress aria-label={t`Backup`} value={share} />}
      {faults.length > 0 && (
        <div role="alert" className="problem">
          {faults.map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
        </div>
      )}
      {more}
    </>
  );
}

/** The button and its report. The children stand before the button. */
export function BackupImport({ children }: { children?: ReactNode }) {
  return (
    <div className="stack backup-import">
      <div className="cluster">
        {children}
        <FileButton onFiles={importBackups} accept=".json">
          <FileUp /> {t`Import a backup`}
        </FileButton>
      </div>
      <BackupReport />
    </div>
  );
}
