import { t } from "@lingui/core/macro";
import { Ellipsis, Printer, Trash2, UserPlus } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import type { NameList, Pupil } from "../../engine/generated/classes.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { Confirm } from "../../ui/controls/Confirm.tsx";
import { Button, IconButton } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { RemoveButton } from "../../ui/controls/RemoveButton.tsx";
import { useUndo } from "../../ui/controls/undo.tsx";
import { onRegister, type Teaching } from "./context.ts";
import { FormDialog } from "./FormDialog.tsx";
import { NamesBox, NamesFound, pupilCount } from "./NamesBox.tsx";
import { PupilDialog } from "./PupilDialog.tsx";

/** The pupils and their codes. All that can be done about one pupil is behind that row's button. */
export function Register(teaching: Teaching) {
  const { connection, view } = teaching;
  const pupils = onRegister(view);
  const [openId, setOpenId] = useState<number>();
  const [adding, setAdding] = useState(false);
  const [undo, offerUndo] = useUndo();
  const [lastRemoved, setLastRemoved] = useState<number>();
  const open = pupils.find(({ id }) => id === openId);

  async function remove({ id, name }: Pupil): Promise<void> {
    await connection.carryOut({ kind: "remove", pupil: id });
    setOpenId(undefined);
    setLastRemoved(id);
    offerUndo({
      deleted: t`Removed ${name}. Their work is kept.`,
      restored: t`“${name}” is back.`,
      button: "add-pupils",
      restore: () => connection.command({ kind: "restore", pupil: id }),
    });
  }

  return (
    <section className="panel stack register">
      <div className="heading-row">
        <h3>{pupilCount(pupils.length)}</h3>
        <div className="cluster" onClickCapture={dropSecondClick}>
          {pupils.length > 0 && (
            <Link className="button" href={`/class/${connection.code}?slips`}>
              <Printer /> {t`Print slips`}
            </Link>
          )}
          <Button id="add-pupils" onClick={() => setAdding(true)}>
            <UserPlus /> {t`Add pupils`}
          </Button>
        </div>
      </div>
      <table className="codes" aria-label={t`Codes`}>
        <tbody>
          {pupils.map(({ id, name, code }) => (
            <tr key={id}>
              <td>
                <bdi translate="no">{name}</bdi>
              </td>
              <td className="personal-code soft" dir="ltr" translate="no">
                {code}
              </td>
              <td onClickCapture={dropSecondClick}>
                <IconButton icon={Ellipsis} label={t`Edit ${name}`} onClick={() => setOpenId(id)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Removed {...teaching} />
      {view.pupils.some(({ id, removed }) => id === lastRemoved && removed) && undo}
      {open && (
        <PupilDialog
          {...teaching}
          pupil={open}
          onRemove={() => remove(open)}
          onClose={() => setOpenId(undefined)}
        />
      )}
      {adding && <AddDialog {...teaching} onClose={() => setAdding(false)} />}
    </section>
  );
}

function AddDialog({ connection, onClose }: Teaching & { onClose(): void }) {
  const [text, setText] = useState("");
  const [refused, setRefused] = useState<NameList & { text: string }>();
  // Nobody was new, so the next press means a namesake.
  const again = refused?.text === text;

  async function add(): Promise<void> {
    if (!text.trim()) return onClose();
    const added = await connection.carryOut<NameList>({ kind: "add", text, again });
    if (added.names.length === 0) return setRefused({ ...added, text });
    announce(t`Added: ${{ pupils: pupilCount(added.names.length) }}.`);
    onClose();
  }
  return (
    <FormDialog
      title={t`Add pupils`}
      action={again ? t`Add all the same` : t`Add`}
      onSubmit={add}
      onClose={onClose}
    >
      <p className="soft">{t`You can paste the whole list again: only the new names are added.`}</p>
      <NamesBox isFirst text={text} onChange={setText} />
      {again && (
        <div className="problem" role="alert">
          <NamesFound {...refused} />
        </div>
      )}
    </FormDialog>
  );
}

function Removed({ connection, view }: Teaching) {
  const removed = view.pupils.filter((pupil) => pupil.removed);
  const [erasing, setErasing] = useState<Pupil>();
  if (removed.length === 0) return null;
  return (
    <>
      <details>
        <summary>{t`Removed (${{ count: removed.length }})`}</summary>
        <ul className="rows" onClickCapture={dropSecondClick}>
          {removed.map((pupil) => (
            <li key={pupil.id}>
              <p id={`removed-${pupil.id}`}>
                <bdi translate="no">{pupil.name}</bdi>
              </p>
              <Button
                aria-describedby={`removed-${pupil.id}`}
                onClick={() => connection.command({ kind: "restore", pupil: pupil.id })}
              >
                {t`Bring back`}
              </Button>
              <RemoveButton
                icon={Trash2}
                label={t`Delete ${{ name: pupil.name }} for good`}
                onClick={() => setErasing(pupil)}
              />
            </li>
          ))}
        </ul>
      </details>
      {erasing && (
        <Confirm
          title={t`Delete “${{ name: erasing.name }}” for good?`}
          action={t`Delete`}
          onConfirm={() => connection.command({ kind: "erase", pupil: erasing.id })}
          onClose={() => setErasing(undefined)}
        >
          {t`This pupil’s name, answers, marks and revision are erased from the server. This cannot be undone.`}
        </Confirm>
      )}
    </>
  );
}
