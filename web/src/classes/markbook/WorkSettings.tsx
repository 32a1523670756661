import { t } from "@lingui/core/macro";
import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { ClosingDate } from "../../decks/teaching/ClosingDate.tsx";
import type { ChangeWork } from "../../engine/generated/classes.ts";
import { LONGEST_TITLE } from "../../engine/generated/rooms.ts";
import { linkTo } from "../../play/roomRequests.ts";
import { Confirm } from "../../ui/controls/Confirm.tsx";
import { Button, Field, Switch } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { LinkField } from "../../ui/sharing/LinkCard.tsx";
import type { OpenWork } from "./book.ts";
import { isClosed, isPastDue } from "./marks.ts";

const change = ({ connection, work }: OpenWork, part: Omit<ChangeWork, "kind" | "room">) =>
  connection.command({ kind: "change-work", room: work.room, ...part });

/** A button that leads to a piece of work's title, closing date and link, and to deleting it. */
export function WorkSettings(open: OpenWork) {
  const { room, title } = open.work;
  const [shown, show] = useState<"settings" | "deleting">();
  function close(): void {
    // Leaving a field sends what was typed in it, and Escape would not leave it.
    (document.activeElement as HTMLElement | null)?.blur();
    show(undefined);
  }
  return (
    <>
      <Button className="tool" onClickCapture={dropSecondClick} onClick={() => show("settings")}>
        <Pencil /> {t`Edit`}
      </Button>
      {shown === "settings" && (
        <Dialog title={t`Homework`} onClose={close}>
          <Title title={title} onChange={(title) => change(open, { title })} />
          <Closing {...open} />
          <LinkField link={linkTo(room)} />
          <Button onClickCapture={dropSecondClick} onClick={() => show("deleting")}>
            <Trash2 /> {t`Delete this work`}
          </Button>
        </Dialog>
      )}
      {shown === "deleting" && (
        <Confirm
          title={t`Delete “${title}”?`}
          action={t`Delete`}
          onConfirm={() => open.connection.command({ kind: "delete-work", room })}
          onClose={close}
        >
          {t`Its marks and answers are deleted for the whole class. This cannot be undone.`}
        </Confirm>
      )}
    </>
  );
}

/** When the work closes. A test that is taken in a lesson must be able to close with the bell. */
export function Closing(open: OpenWork) {
  const { connection, work } = open;
  const closed = isClosed(work, connection.now());
  const closeNow = () => change(open, { closes_at: connection.now(), takes_late: false });
  return (
    <>
      <ClosingDate at={work.closes_at} onChange={(closes_at) => change(open, { closes_at })} />
      {work.closes_at !== null && (
        <Switch
          label={t`Take late work`}
          on={work.takes_late}
          onChange={(takes_late) => change(open, { takes_late })}
        />
      )}
      {work.mode === "test" && (!isPastDue(work, connection.now()) || closed) && (
        <Button
          onClickCapture={dropSecondClick}
          onClick={closed ? () => change(open, { closes_at: null }) : closeNow}
        >
          {closed ? t`Open the test again` : t`Close the test now`}
        </Button>
      )}
    </>
  );
}

/** It is sent on Enter or on leaving the field. An emptied field gets the title back. */
function Title({ title, onChange }: { title: string; onChange(title: string): Promise<unknown> }) {
  const [draft, setDraft] = useState<string>();
  async function send(): Promise<void> {
    if (draft?.trim() && draft !== title) await onChange(draft);
    setDraft((now) => (now === draft ? undefined : now));
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      <Field
        label={t`Title`}
        dir="auto"
        maxLength={LONGEST_TITLE}
        value={draft ?? title}
        onChange={({ target }) => setDraft(target.value)}
        onBlur={send}
      />
    </form>
  );
}
