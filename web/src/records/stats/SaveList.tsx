import { t } from "@lingui/core/macro";
import { Download, Trash2 } from "lucide-react";
import type { AnyModule } from "../../play/module.ts";
import { newestFirst, type Save, timePlayed } from "../../storage/games/save.ts";
import { saves } from "../../storage/games/saves.ts";
import { deleteGame } from "../../storage/merge/deleting.ts";
import { Button, IconButton } from "../../ui/controls/controls.tsx";
import { useShowMore } from "../../ui/controls/paging.tsx";
import { RemoveButton } from "../../ui/controls/RemoveButton.tsx";
import { useUndo } from "../../ui/controls/undo.tsx";
import { clockTime, dateTime, factsOf } from "../../ui/language/words.ts";
import { goToSave } from "../replays/opening.ts";
import { levelName } from "./levels.ts";

const AT_ONCE = 5;

type SaveListProps = { module: AnyModule; unfinished: Save[]; onResume?: () => void };

/** Games that were left unfinished, newest first. */
export function SaveList({ module, unfinished, onResume }: SaveListProps) {
  const [shown, more] = useShowMore(unfinished.toSorted(newestFirst), AT_ONCE);
  const [undo, offerUndo] = useUndo();

  async function remove(save: Save, level: string): Promise<void> {
    const record = await saves.readRecord(save.id);
    await deleteGame({ save, record });
    offerUndo({
      deleted: t`Deleted a game (${level}).`,
      restored: t`Restored a game (${level}).`,
      button: `delete-${save.id}`,
      restore: () => saves.create({ save, record }),
    });
  }

  async function rescue(save: Save): Promise<void> {
    const record = await saves.readRecord(save.id);
    const { downloadSetAside } = await import("../../storage/pictureFiles.ts");
    await downloadSetAside({ save, record });
  }

  return (
    <>
      {unfinished.length === 0 && (
        <p className="soft">{t`A game that you leave unfinished waits here.`}</p>
      )}
      <ul className="rows">
        {shown.map((save) => {
          const [level, date] = [levelName(save, module), dateTime(save.touched)];
          return (
            <li key={save.id}>
              <p id={`save-${save.id}`}>
                <strong>{level}</strong>{" "}
                <span className="soft">
                  {factsOf(date, save.aside ? t`set aside` : clockTime(timePlayed(save)))}
                </span>
              </p>
              <Button
                aria-describedby={`save-${save.id}`}
                onClick={() => {
                  onResume?.();
                  goToSave(save);
                }}
              >
                {t`Resume`}
              </Button>
              {save.aside ? (
                <IconButton
                  icon={Download}
                  label={t`Download ${level}, ${date}`}
                  onClick={() => rescue(save)}
                />
              ) : (
                <RemoveButton
                  id={`delete-${save.id}`}
                  icon={Trash2}
                  label={t`Delete ${level}, ${date}`}
                  onClick={() => remove(save, level)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {more}
      {undo}
    </>
  );
}
