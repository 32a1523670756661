import { t } from "@lingui/core/macro";
import { Download } from "lucide-react";
import { useState } from "react";
import type { GameRecord } from "../../engine/generated/core.ts";
import { callTool } from "../../engine/tools.ts";
import { useLink } from "../../engine/useLink.ts";
import { fromBase64 } from "../../lib/base64.ts";
import { declarationOf } from "../../play/declarations.ts";
import { gameOf } from "../../storage/games/save.ts";
import { withPictures } from "../../storage/pictureFiles.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { useNotice } from "../../ui/controls/notice.tsx";
import { say } from "../../ui/language/language.ts";
import { download } from "../../ui/sharing/files.ts";
import { LinkCard } from "../../ui/sharing/LinkCard.tsx";
import { hasMoves } from "./opening.ts";

type ShareRecordProps = { record: GameRecord; onClose: () => void };

/** A board or a replay, as a link and as files. */
export function ShareRecord({ record, onClose }: ShareRecordProps) {
  const [notes, setNotes] = useState<string[]>([]);
  const [problem, showProblem] = useNotice();
  const isReplay = hasMoves(record);
  const name = `${gameOf(record)}-${isReplay ? "replay" : "board"}`;

  const link = useLink("replay#", record, showProblem);

  const saveFile = () =>
    withPictures(record).then(
      (file) => download(`${name}.tilenook.json`, JSON.stringify(file)),
      showProblem,
    );

  async function write(extension: string): Promise<void> {
    try {
      const file = await callTool("write-game", {
        record,
        extension,
      });
      download(`${name}.${extension}`, fromBase64(file.base64), "application/octet-stream");
      setNotes(file.notes.map(say));
      showProblem();
    } catch (error) {
      showProblem(error);
    }
  }

  return (
    <Dialog title={isReplay ? t`Share this replay` : t`Share this board`} onClose={onClose}>
      {link && <LinkCard link={link} />}
      {link === undefined && <p className="soft">{t`Making the link…`}</p>}
      {link === null && (
        <p>
          {isReplay
            ? t`This replay is too large for a link. Send the tilenook file instead.`
            : t`This board is too large for a link. Send the tilenook file instead.`}
        </p>
      )}
      <div className="cluster">
        <Button onClick={saveFile}>
          <Download /> {t`tilenook file`}
        </Button>
        {Object.entries(declarationOf(gameOf(record)).files?.written ?? {}).map(
          ([extension, label]) => (
            <Button key={extension} onClick={() => write(extension)}>
              {say(label)}
            </Button>
          ),
        )}
      </div>
      {problem}
      <p role="status">{notes.join(" ")}</p>
    </Dialog>
  );
}
