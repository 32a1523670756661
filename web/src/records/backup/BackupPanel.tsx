import { plural, t } from "@lingui/core/macro";
import { Download, FileUp } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/controls/controls.tsx";
import { useNotice } from "../../ui/controls/notice.tsx";
import { KeepSafe } from "../../ui/page/KeepSafe.tsx";
import { FileButton } from "../../ui/sharing/filePicking.tsx";
import { exportEverything, importBackup } from "./backup.ts";

export function BackupPanel() {
  const [outcome, setOutcome] = useState("");
  const [problem, showProblem] = useNotice();

  async function take([file]: File[]): Promise<void> {
    if (!file) return;
    showProblem();
    setOutcome(t`Checking the backup…`);
    try {
      const { games, decks } = await importBackup(file);
      setOutcome(
        t`Added ${plural(games, { one: "# game", other: "# games" })} and ${plural(decks, { one: "# deck", other: "# decks" })}.`,
      );
    } catch (error) {
      setOutcome("");
      showProblem(error);
    }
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
      <p role="status">{outcome}</p>
    </section>
  );
}
