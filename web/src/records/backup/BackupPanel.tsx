import { plural, t } from "@lingui/core/macro";
import { Download, FileUp } from "lucide-react";
import { useState } from "react";
import { dateOfDay, today } from "../../lib/days.ts";
import { useStore } from "../../lib/store.ts";
import { exportBackup } from "../../storage/backup/exportBackup.ts";
import { type Imported, importBackup } from "../../storage/backup/importBackup.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { useNotice } from "../../ui/controls/notice.tsx";
import { useShowMore } from "../../ui/controls/paging.tsx";
import { KeepSafe } from "../../ui/page/KeepSafe.tsx";
import { FileButton } from "../../ui/sharing/filePicking.tsx";
import { download } from "../../ui/sharing/files.ts";
import { backupProgress } from "./progress.ts";

const exportEverything = async () =>
  download(`tilenook-backup-${dateOfDay(today())}.json`, await exportBackup());

const outcomeOf = ({ games, decks }: Imported) =>
  t`Added ${plural(games, { one: "# game", other: "# games" })} and ${plural(decks, { one: "# deck", other: "# decks" })}.`;

let queue = Promise.resolve();

export function BackupPanel() {
  const share = useStore(backupProgress);
  const [imported, setImported] = useState<Imported>();
  const [problem, showProblem] = useNotice();
  const [faults, more] = useShowMore([...new Set(imported?.faults)], 5);

  /** A file that is chosen during an import waits its turn. */
  function take([file]: File[]): void {
    if (!file) return;
    queue = queue.then(async () => {
      showProblem();
      setImported(undefined);
      backupProgress.set(0);
      await importBackup(file, (done) => backupProgress.set(done)).then(setImported, showProblem);
      backupProgress.set(null);
    });
  }

  return (
    <section className="panel stack" aria-label={t`Backup`}>
      <h2>{t`Backup`}</h2>
      <p className="soft">
        {t`Your games, records, decks and settings are on this device alone. One file holds them all, and importing it adds what is missing.`}
      </p>
      <div className="cluster">
        <Button onClick={() => exportEverything().catch(showProblem)}>
          <Download /> {t`Export everything`}
        </Button>
        <FileButton onFiles={take} accept=".json">
          <FileUp /> {t`Import a backup`}
        </FileButton>
      </div>
      <KeepSafe />
      {problem}
      <p role="status">
        {imported ? outcomeOf(imported) : share !== null && t`Importing the backup…`}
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
    </section>
  );
}
