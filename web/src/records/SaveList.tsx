import { Download, Trash2 } from "lucide-react";
import { readRecord, removeGame, type Save, writeGame } from "../storage/saves.ts";
import { Button, IconButton } from "../ui/controls.tsx";
import { download } from "../ui/files.ts";
import { useShowMore } from "../ui/paging.tsx";
import { useUndo } from "../ui/undo.tsx";
import { clockTime, dateTime } from "../ui/words.ts";
import { goToSave } from "./opening.ts";

const AT_ONCE = 5;

const nameOf = ({ level, touched }: Save) => `${level}, ${dateTime(touched)}`;

/** Games that were left unfinished, newest first. */
export function SaveList({ unfinished, onResume }: { unfinished: Save[]; onResume?: () => void }) {
  const [shown, more] = useShowMore(
    unfinished.toSorted((a, b) => b.touched - a.touched),
    AT_ONCE,
  );
  const [undo, offerUndo] = useUndo();

  async function remove(save: Save): Promise<void> {
    const record = await readRecord(save.id);
    await removeGame(save.id);
    offerUndo(`a game (${save.level})`, `delete-${save.id}`, () => writeGame({ save, record }));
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
        {shown.map((save) => (
          <li key={save.id}>
            <p id={`save-${save.id}`}>
              <strong>{save.level}</strong>{" "}
              <span className="soft">
                {dateTime(save.touched)} · {save.aside ? "set aside" : clockTime(save.clock)}
              </span>
            </p>
            <Button
              aria-describedby={`save-${save.id}`}
              onClick={() => {
                onResume?.();
                goToSave(save);
              }}
            >
              Resume
            </Button>
            {save.aside ? (
              <IconButton
                icon={Download}
                label={`Download ${nameOf(save)}`}
                onClick={() => rescue(save)}
              />
            ) : (
              <IconButton
                id={`delete-${save.id}`}
                icon={Trash2}
                label={`Delete ${nameOf(save)}`}
                onClick={() => remove(save)}
              />
            )}
          </li>
        ))}
      </ul>
      {more}
      {undo}
    </>
  );
}
