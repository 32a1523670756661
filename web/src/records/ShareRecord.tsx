import { Download } from "lucide-react";
import { useState } from "react";
import { gameNamed } from "../app/registry.ts";
import type { GameRecord } from "../engine/generated/core.ts";
import { fromBase64 } from "../engine/packing.ts";
import { callTool } from "../engine/tools.ts";
import { useLink } from "../engine/useLink.ts";
import { Button } from "../ui/controls.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { download } from "../ui/files.ts";
import { LinkCard } from "../ui/LinkCard.tsx";
import { useNotice } from "../ui/notice.tsx";
import { gameOf, hasMoves } from "./opening.ts";

/** A board or a replay, as a link and as files. */
export function ShareRecord({ record, onClose }: { record: GameRecord; onClose: () => void }) {
  const [notes, setNotes] = useState<string[]>([]);
  const [problem, showProblem] = useNotice();
  const what = hasMoves(record) ? "replay" : "board";
  const name = `${gameOf(record)}-${what}`;

  const link = useLink("replay#", record, showProblem);

  async function write(extension: string): Promise<void> {
    try {
      const file = await callTool<{ base64: string; notes: string[] }>("write-game", {
        record,
        extension,
      });
      download(`${name}.${extension}`, fromBase64(file.base64), "application/octet-stream");
      setNotes(file.notes);
      showProblem();
    } catch (error) {
      showProblem(error);
    }
  }

  return (
    <Dialog title={`Share this ${what}`} onClose={onClose}>
      {link && <LinkCard link={link} />}
      {link === undefined && <p className="soft">Making the link…</p>}
      {link === null && <p>This {what} is too large for a link. Send the tilenook file instead.</p>}
      <div className="cluster">
        <Button onClick={() => download(`${name}.tilenook.json`, JSON.stringify(record))}>
          <Download /> tilenook file
        </Button>
        {Object.entries(gameNamed(gameOf(record))?.formats ?? {}).map(([extension, label]) => (
          <Button key={extension} onClick={() => write(extension)}>
            {label}
          </Button>
        ))}
      </div>
      {problem}
      <p role="status">{notes.join(" ")}</p>
    </Dialog>
  );
}
