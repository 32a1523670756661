import { t } from "@lingui/core/macro";
import { Download } from "lucide-react";
import { dateOfDay, today } from "../lib/days.ts";
import { BackupImport } from "../storage/backup/BackupImport.tsx";
import { exportBackup } from "../storage/backup/exportBackup.ts";
import { KeepSafe } from "../sync/KeepSafe.tsx";
import { Button } from "../ui/controls/controls.tsx";
import { useAttempt } from "../ui/controls/useAttempt.ts";
import { download } from "../ui/sharing/files.ts";

const exportEverything = async () =>
  download(`tilenook-backup-${dateOfDay(today())}.json`, await exportBackup());

export function Backups() {
  const { attempt, problem } = useAttempt();
  return (
    <section className="panel stack" aria-label={t`Backup`}>
      <h2>{t`Backup`}</h2>
      <p className="soft">{t`One file holds all that you have. Importing it adds what is missing.`}</p>
      <KeepSafe />
      <BackupImport>
        <Button onClick={() => attempt(exportEverything)}>
          <Download /> {t`Export everything`}
        </Button>
      </BackupImport>
      {problem}
    </section>
  );
}
