import { Download } from "lucide-react";
import { useEffect, useState } from "react";
import { ROOT_URL } from "../address.ts";
import type { GameRecord } from "../engine/generated/core.ts";
import { callTool, messageOf } from "../engine/tools.ts";
import { download } from "../storage/files.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { LinkCard } from "../ui/LinkCard.tsx";
import { useNotice } from "../ui/notice.tsx";
import { gameOf, hasMoves } from "./opening.ts";

const MINES_FORMATS = { evf: "EVF", rawvf: "RAWVF", mbf: "MBF", txt: "Text" };

/** A board or a replay, as a link and as files. */
export function ShareRecord({ record, onClose }: { record: GameRecord; onClose: () => void }) {
  const [fragment, setFragment] = useState<string | null>();
  const [notes, setNotes] = useState<string[]>([]);
  const [problem, showProblem] = useNotice();
  const what = hasMoves(record) ? "replay" : "board";
  const name = `${gameOf(record)}-${what}`;

  useEffect(() => {
    callTool<string | null>("to-fragment", record).then(setFragment, (error) =>
      showProblem(messageOf(error)),
    );
  }, [record, showProblem]);

  async function write(extension: string): Promise<void> {
    try {
      const file = await callTool<{ base64: string; notes: string[] }>("write-game", {
        record,
        extension,
      });
      const bytes = Uint8Array.from(atob(file.base64), (sign) => sign.charCodeAt(0));
      download(`${name}.${extension}`, bytes, "application/octet-stream");
      setNotes(file.notes);
      showProblem();
    } catch (error) {
      showProblem(messageOf(error));
    }
  }

  return (
    <Dialog title={`Share this ${what}`} onClose={onClose}>
      {fragment && <LinkCard link={`${ROOT_URL}replay#${fragment}`} />}
      {fragment === undefined && <p className="soft">Making the link…</p>}
      {fragment === null && (
        <p>This {what} is too large for a link. Send the tilenook file instead.</p>
      )}
      <div className="cluster">
        <button
          type="button"
          className="button"
          onClick={() => download(`${name}.tilenook.json`, JSON.stringify(record))}
        >
          <Download /> tilenook file
        </button>
        {gameOf(record) === "mines" &&
          Object.entries(MINES_FORMATS).map(([extension, label]) => (
            <button
              key={extension}
              type="button"
              className="button"
              onClick={() => write(extension)}
            >
              {label}
            </button>
          ))}
      </div>
      {problem}
      <p role="status">{notes.join(" ")}</p>
    </Dialog>
  );
}
