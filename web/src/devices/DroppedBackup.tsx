import { t } from "@lingui/core/macro";
import { BackupReport, importBackups } from "../storage/backup/BackupImport.tsx";
import { Dialog } from "../ui/controls/Dialog.tsx";

const HEAD_BYTES = 1000;

async function isBackup(file: File): Promise<boolean> {
  const head = await file.slice(0, HEAD_BYTES).text();
  return /"format"\s*:\s*"tilenook-backup"/.test(head);
}

/** Imports the backups among some dropped files, and drops the others on `target` again. */
export async function takeDrop(files: File[], target: EventTarget): Promise<boolean> {
  const backups: File[] = [];
  const dataTransfer = new DataTransfer();
  for (const file of files) {
    if (await isBackup(file).catch(() => false)) backups.push(file);
    else dataTransfer.items.add(file);
  }
  // Either event ends the target's invitation to drop.
  const type = dataTransfer.files.length > 0 ? "drop" : "dragleave";
  const again = new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true });
  target.dispatchEvent(Object.assign(again, { hasNoBackup: true }));
  if (backups.length > 0) importBackups(backups);
  return backups.length > 0;
}

export function DroppedBackup({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t`Backup`} onClose={onClose}>
      <BackupReport />
    </Dialog>
  );
}
