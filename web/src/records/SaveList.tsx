import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { download } from "../storage/files.ts";
import { readRecord, removeGame, type Save, type SavedGame, writeGame } from "../storage/saves.ts";
import { IconButton } from "../ui/controls.tsx";
import { clockTime, dateTime } from "../ui/words.ts";
import { goToSave } from "./opening.ts";

const AT_ONCE = 5;

/** Games that were left unfinished, newest first. */
export function SaveList({ unfinished, onResume }: { unfinished: Save[]; onResume?: () => void }) {
  const [shown, setShown] = useState(AT_ONCE);
  const [deleted, setDeleted] = useState<SavedGame[]>([]);
  const [lastDeleted, ...earlier] = deleted;

  async function remove(save: Save): Promise<void> {
    setDeleted([{ save, record: await readRecord(save.id) }, ...deleted]);
    await removeGame(save.id);
  }

  async function rescue(save: Save): Promise<void> {
    download(
      "tilenook-set-aside.json",
      JSON.stringify({ save, record: await readRecord(save.id) }),
    );
  }

  return (
    <>
      {unfinished.length === 0 && (
        <p className="soft">A game that you leave unfinished waits here.</p>
      )}
      <ul className="rows">
        {unfinished
          .toSorted((a, b) => b.touched - a.touched)
          .slice(0, shown)
          .map((save) => (
            <li key={save.id}>
              <p>
                <strong>{save.level}</strong>{" "}
                <span className="soft">
                  {dateTime(save.touched)} · {save.aside ? "set aside" : clockTime(save.clock)}
                </span>
              </p>
              <button
                type="button"
                className="button"
                onClick={() => {
                  onResume?.();
                  goToSave(save);
                }}
              >
                Resume
              </button>
              {save.aside ? (
                <IconButton icon={Download} label="Download" onClick={() => rescue(save)} />
              ) : (
                <IconButton icon={Trash2} label="Delete" onClick={() => remove(save)} />
              )}
            </li>
          ))}
      </ul>
      {unfinished.length > shown && (
        <button type="button" className="button" onClick={() => setShown(shown + 20)}>
          Show more
        </button>
      )}
      {lastDeleted && (
        <button
          type="button"
          className="button"
          onClick={() => writeGame(lastDeleted).then(() => setDeleted(earlier))}
        >
          Undo the deletion
        </button>
      )}
    </>
  );
}
