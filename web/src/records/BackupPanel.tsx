import { Download, FileUp } from "lucide-react";
import { useState } from "react";
import { Button } from "../ui/controls.tsx";
import { FileButton } from "../ui/filePicking.tsx";
import { useNotice } from "../ui/notice.tsx";
import { counted } from "../ui/words.ts";
import { exportEverything, importBackup } from "./backup.ts";

export function BackupPanel() {
  const [outcome, setOutcome] = useState("");
  const [problem, showProblem] = useNotice();

  async function take([file]: File[]): Promise<void> {
    if (!file) return;
    showProblem();
    setOutcome("Checking the backup…");
    try {
      const added = await importBackup(file);
      setOutcome(`Added ${counted(added.games, "game")} and ${counted(added.decks, "deck")}.`);
    } catch (error) {
      setOutcome("");
      showProblem(error);
    }
  }

  return (
    <section className="panel stack" aria-label="Backup">
      <h2>Backup</h2>
      <p className="soft">
        Your games, records, decks and settings are on this device alone. One file holds them all,
        and importing it adds what is missing.
      </p>
      <div className="cluster">
        <Button onClick={exportEverything}>
          <Download /> Export everything
        </Button>
        <FileButton onFiles={take} accept=".json">
          <FileUp /> Import a backup
        </FileButton>
      </div>
      {problem}
      <p role="status">{outcome}</p>
    </section>
  );
}
