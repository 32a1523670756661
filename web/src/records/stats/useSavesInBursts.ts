import { useEffect, useState } from "react";
import { backupProgress } from "../../storage/backup/BackupImport.tsx";
import type { Save } from "../../storage/games/save.ts";
import { saves } from "../../storage/games/saves.ts";
import { importer } from "../importing/importing.ts";

const BURST_MS = 1000;

/** The saves. During an import they are renewed once a second, not for each of its many games. */
export function useSavesInBursts(): Save[] | null {
  const [all, setAll] = useState(saves.items.get);
  useEffect(() => {
    const renew = () => setAll(saves.items.get());
    const renewAtRest = () =>
      importer.report.get()?.state !== "running" && backupProgress.get() === null && renew();
    const timer = setInterval(renew, BURST_MS);
    const stops = [saves.items, importer.report, backupProgress].map((one) =>
      one.subscribe(renewAtRest),
    );
    void saves.all().then(renew);
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
    };
  }, []);
  return all;
}
