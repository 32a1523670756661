import { t } from "@lingui/core/macro";
import { KeyRound, Merge, Printer, UserX } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { LONGEST_PUPIL_NAME, type Pupil } from "../../engine/generated/classes.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { Confirm } from "../../ui/controls/Confirm.tsx";
import { Button, Field, Select } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { useAttempt } from "../../ui/controls/useAttempt.ts";
import { onRegister, type Teaching } from "./context.ts";
import { Form, FormDialog } from "./FormDialog.tsx";

type Props = Teaching & { pupil: Pupil; onClose(): void };

export function PupilDialog({ onRemove, ...props }: Props & { onRemove(): Promise<void> }) {
  const { connection, view, pupil, onClose } = props;
  const { id, name } = pupil;
  const [typed, setTyped] = useState(name);
  const [asking, setAsking] = useState<"code" | "join">();
  const { attempt, problem } = useAttempt();
  const rename = () => connection.carryOut({ kind: "rename", pupil: id, name: typed });

  return (
    <>
      <Dialog title={name} onClose={onClose}>
        <Form inline action={t`Rename`} onSubmit={() => rename().then(onClose)}>
          <Field
            label={t({ message: "Name", context: "sheet heading" })}
            dir="auto"
            required
            maxLength={LONGEST_PUPIL_NAME}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Form>
        <output className="personal-code large" dir="ltr" translate="no" aria-label={t`Code`}>
          {pupil.code}
        </output>
        <div className="menu" onClickCapture={dropSecondClick}>
          <Link className="button" href={`/class/${connection.code}?slips=${id}`}>
            <Printer /> {t`Print the slip`}
          </Link>
          <Button onClick={() => setAsking("code")}>
            <KeyRound /> {t`New code`}
          </Button>
          {onRegister(view).length > 1 && (
            <Button onClick={() => setAsking("join")}>
              <Merge /> {t`Join two rows`}
            </Button>
          )}
          <Button onClick={() => attempt(onRemove)}>
            <UserX /> {t`Remove`}
          </Button>
        </div>
        {problem}
      </Dialog>
      {asking === "code" && (
        <Confirm
          title={t`Give ${name} a new code?`}
          action={t`New code`}
          onConfirm={() => attempt(() => connection.carryOut({ kind: "new-code", pupil: id }))}
          onClose={() => setAsking(undefined)}
        >
          {t`The old code stops working, and every device that used it is signed out. All work is kept.`}
        </Confirm>
      )}
      {asking === "join" && <JoinDialog {...props} onClose={() => setAsking(undefined)} />}
    </>
  );
}

/** Once the rows are joined this pupil is gone, and their dialogs with them. */
function JoinDialog({ connection, view, pupil, onClose }: Props) {
  const others = onRegister(view).filter(({ id }) => id !== pupil.id);
  const [chosen, setChosen] = useState("");
  // A key that looks like a number would be listed ahead of the others.
  const into = others.find(({ id }) => `pupil ${id}` === chosen);
  const { name } = pupil;

  async function join(): Promise<void> {
    if (!into) throw new Error(t`Choose the row that stays.`);
    await connection.carryOut({ kind: "merge", pupil: pupil.id, into: into.id });
    announce(t`The rows are joined.`);
  }
  return (
    <FormDialog
      title={t`Join two rows`}
      action={t`Join the rows`}
      onSubmit={join}
      onClose={onClose}
    >
      <p>
        {t`Use this if ${name} is on the register twice. This row goes, and its work passes to the row that stays. This cannot be undone.`}
      </p>
      <p className="soft">{t`Where both did the same work, the better counts.`}</p>
      <Select
        label={t`The row that stays`}
        options={{
          "": "",
          ...Object.fromEntries(others.map(({ id, name }) => [`pupil ${id}`, name])),
        }}
        value={chosen}
        onChange={setChosen}
      />
    </FormDialog>
  );
}
