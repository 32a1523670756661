import { t } from "@lingui/core/macro";
import { Download } from "lucide-react";
import { useState } from "react";
import type { Reply, SheetChoice, SheetWords } from "../../engine/generated/rooms.ts";
import { fromBase64 } from "../../lib/base64.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { useAttempt } from "../../ui/controls/useAttempt.ts";
import { download } from "../../ui/sharing/files.ts";

const WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

type Props = {
  /** The file's name, without its ending. */
  name: string;
  words(): SheetWords;
  ask(choice: SheetChoice): Promise<Reply>;
};

/** A button that leads to results as a workbook or as CSV. */
export function DownloadSheet({ name, words, ask }: Props) {
  const [choosing, setChoosing] = useState(false);
  const { attempt, busy, problem } = useAttempt();
  const label = t`Download the results`;

  async function save(format: "xlsx" | "csv"): Promise<void> {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const { result, message } = await ask({ format, zone, words: words() });
    if (message) throw new Error(message);
    if (format === "csv") download(`${name}.csv`, `${result}`, "text/csv");
    else download(`${name}.xlsx`, fromBase64(`${result}`), WORKBOOK);
    setChoosing(false);
  }
  return (
    <>
      <Button onClickCapture={dropSecondClick} onClick={() => setChoosing(true)}>
        <Download /> {label}
      </Button>
      {choosing && (
        <Dialog title={label} onClose={() => setChoosing(false)}>
          <p>{t`The spreadsheet keeps numbers and dates as they are. CSV is for other systems.`}</p>
          <div className="cluster" onClickCapture={dropSecondClick}>
            <Button
              primary
              data-first-focus
              aria-disabled={busy}
              onClick={() => attempt(() => save("xlsx"))}
            >
              {t`Spreadsheet (.xlsx)`}
            </Button>
            <Button aria-disabled={busy} onClick={() => attempt(() => save("csv"))}>
              {t`CSV`}
            </Button>
          </div>
          {problem}
        </Dialog>
      )}
    </>
  );
}
