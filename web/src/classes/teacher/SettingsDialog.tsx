import { plural, t } from "@lingui/core/macro";
import { LogOut, Trash2 } from "lucide-react";
import { useState } from "react";
import { Confirm } from "../../ui/controls/Confirm.tsx";
import { Button } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { Colleagues } from "./Colleagues.tsx";
import { MAKER, type Teaching } from "./context.ts";
import { Form } from "./FormDialog.tsx";
import { ClassNameField } from "./NamesBox.tsx";

export function SettingsDialog({ onClose, ...teaching }: Teaching & { onClose(): void }) {
  const { connection, view } = teaching;
  const [typed, setTyped] = useState(view.name);
  const [asking, setAsking] = useState(false);
  const { name, kept_days: days } = view;
  const isMaker = view.me === MAKER;
  const isClass = view.admits === "code";
  const deleting = isClass ? t`Delete the class` : t`Delete the homework`;

  /** Homework without a class has one name, which pupils see as its title. */
  async function rename(): Promise<void> {
    await connection.carryOut({ kind: "rename-class", name: typed });
    for (const { room, title } of isClass ? [] : view.work)
      if (title === name) await connection.carryOut({ kind: "change-work", room, title: typed });
    onClose();
  }
  function end(): void {
    onClose();
    void connection.command(isMaker ? { kind: "delete" } : { kind: "withdraw", teacher: view.me });
  }
  return (
    <>
      <Dialog title={t`Settings`} onClose={onClose}>
        <Form inline action={t`Rename`} onSubmit={rename}>
          <ClassNameField
            {...(!isClass && { label: t`Title` })}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Form>
        {isMaker && <Colleagues {...teaching} />}
        <div className="stack ruled">
          <p className="soft">
            {t`The server keeps the names and the work until ${plural(days, { one: "# day", other: "# days" })} after anyone last opens them.`}
          </p>
          <Button onClickCapture={dropSecondClick} onClick={() => setAsking(true)}>
            {isMaker ? <Trash2 /> : <LogOut />} {isMaker ? deleting : t`Give up this class`}
          </Button>
        </div>
      </Dialog>
      {asking && (
        <Confirm
          title={isMaker ? t`Delete “${name}” for good?` : t`Give up “${name}”?`}
          action={isMaker ? t`Delete` : t`Give up this class`}
          onConfirm={end}
          onClose={() => setAsking(false)}
        >
          {isMaker
            ? t`All its names, codes, work and marks are erased from the server. This cannot be undone.`
            : t`It stays with its other teachers. To get it back, you will need a new link.`}
        </Confirm>
      )}
    </>
  );
}
