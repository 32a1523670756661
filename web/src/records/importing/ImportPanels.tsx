import { plural, t } from "@lingui/core/macro";
import { FileUp, Trash2 } from "lucide-react";
import { useEffect, useRef } from "react";
import { useStore } from "../../lib/store.ts";
import type { Save } from "../../storage/games/save.ts";
import { saves } from "../../storage/games/saves.ts";
import { deleteGame } from "../../storage/merge/deleting.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { Button } from "../../ui/controls/controls.tsx";
import { useShowMore } from "../../ui/controls/paging.tsx";
import { useUndo } from "../../ui/controls/undo.tsx";
import { useAttempt } from "../../ui/controls/useAttempt.ts";
import { numeral } from "../../ui/language/words.ts";
import { FileButton } from "../../ui/sharing/filePicking.tsx";
import { filesDone, type ImportReport } from "./importer.ts";
import { importer, importReplays } from "./importing.ts";

function outcomeOf(report: ImportReport): string {
  const { state, total, added, repeats, failures } = report;
  const [failed, left] = [failures.length, total - filesDone(report)];
  return [
    t`Added ${plural(added, { one: "# replay", other: "# replays" })}.`,
    repeats > 0 && plural(repeats, { one: "# was here already.", other: "# were here already." }),
    failed > 0 && plural(failed, { one: "# file failed.", other: "# files failed." }),
    state === "cancelled" &&
      t`Cancelled with ${plural(left, { one: "# file", other: "# files" })} to go.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** How the latest import stands, and each file that it could not take. */
export function ImportProgress() {
  const report = useStore(importer.report);
  const [failures, more] = useShowMore(report?.failures ?? [], 20);
  const panel = useRef<HTMLElement>(null);
  const running = report?.state === "running";
  const outcome = report && !running ? outcomeOf(report) : "";
  useEffect(() => void (running && panel.current?.focus()), [running]);
  useEffect(() => void (outcome && announce(outcome)), [outcome]);
  if (!report) return null;

  const [done, total] = [numeral(filesDone(report)), numeral(report.total)];
  return (
    <section ref={panel} tabIndex={-1} className="panel stack import" aria-label={t`Import`}>
      <div className="heading-row">
        <p>
          <strong>{running ? t`Importing: ${done} of ${total}` : outcome}</strong>
        </p>
        {running ? (
          <Button onClick={importer.cancel}>{t`Cancel`}</Button>
        ) : (
          // The second click of a double click on Cancel lands here.
          <Button onClick={({ detail }) => detail < 2 && importer.report.set(null)}>
            {t`Close`}
          </Button>
        )}
      </div>
      {running && (
        <progress aria-label={t`Files read`} value={filesDone(report)} max={report.total} />
      )}
      {failures.length > 0 && (
        <ul className="rows" aria-label={t`Files that failed`}>
          {failures.map(({ name, cause }, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: names repeat, and the list only grows
            <li key={at}>
              <p>
                <bdi translate="no">{name}</bdi> <span className="soft">{cause}</span>
              </p>
            </li>
          ))}
        </ul>
      )}
      {more}
    </section>
  );
}

/** The way in for replays, and the way to be rid of them. */
export function ImportPanel({ invitation, imported }: { invitation: string; imported: Save[] }) {
  const [undo, offerUndo] = useUndo();
  const { attempt, problem } = useAttempt();

  async function removeAll(): Promise<void> {
    importer.cancel();
    const games = await Promise.all(
      imported.map(async (save) => ({ save, record: await saves.readRecord(save.id) })),
    );
    await Promise.all(games.map(deleteGame));
    const count = games.length;
    offerUndo({
      deleted: t`Deleted ${plural(count, { one: "# replay", other: "# replays" })}.`,
      restored: t`Restored ${plural(count, { one: "# replay", other: "# replays" })}.`,
      button: "delete-imported",
      restore: () => games.map((game) => saves.create(game)),
    });
  }

  return (
    <section className="stack" aria-label={t`Replays from other programs`}>
      <div className="cluster">
        <FileButton multiple onFiles={importReplays}>
          <FileUp /> {t`Import replays`}
        </FileButton>
        {imported.length > 0 && (
          <Button id="delete-imported" onClick={() => attempt(removeAll)}>
            <Trash2 /> {t`Delete all imported`}
          </Button>
        )}
      </div>
      <p className="soft small-print">{invitation}</p>
      {problem}
      {undo}
    </section>
  );
}
