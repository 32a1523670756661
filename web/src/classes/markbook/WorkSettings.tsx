import { t } from "@lingui/core/macro";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { ClosingDate } from "../../decks/teaching/ClosingDate.tsx";
import type { ChangeWork } from "../../engine/generated/classes.ts";
import { LONGEST_TITLE } from "../../engine/generated/rooms.ts";
import { linkTo } from "../../play/roomRequests.ts";
import { Confirm } from "../../ui/controls/Confirm.tsx";
import { Button, Field, Switch } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { LinkField } from "../../ui/sharing/LinkCard.tsx";
import type { OpenWork } from "./book.ts";
import { isPastDue } from "./marks.ts";

/** A piece of work's title, closing date and link, and the button that deletes it. */
export function WorkSettings(props: OpenWork & { isWholeClass?: boolean }) {
  const { connection, work, isWholeClass } = props;
  const { room, title } = work;
  const [deleting, setDeleting] = useState(false);
  const change = (part: Omit<ChangeWork, "kind" | "room">) =>
    connection.command({ kind: "change-work", room, ...part });
  return (
    <section className="panel stack" aria-label={t`Options`}>
      {isPastDue(work) && !work.takes_late && <strong>{t`This homework has closed.`}</strong>}
      {!isWholeClass && <Title title={title} onChange={(title) => change({ title })} />}
      <ClosingDate at={work.closes_at} onChange={(closes_at) => change({ closes_at })} />
      {work.closes_at !== null && (
        <Switch
          label={t`Take late work`}
          on={work.takes_late}
          onChange={(takes_late) => change({ takes_late })}
        />
      )}
      {!isWholeClass && (
        <>
          <LinkField link={linkTo(room)} />
          <Button onClickCapture={dropSecondClick} onClick={() => setDeleting(true)}>
            <Trash2 /> {t`Delete this work`}
          </Button>
        </>
      )}
      {deleting && (
        <Confirm
          title={t`Delete “${title}”?`}
          action={t`Delete`}
          onConfirm={() => connection.command({ kind: "delete-work", room })}
          onClose={() => setDeleting(false)}
        >
          {t`Its marks and answers are deleted for the whole class. This cannot be undone.`}
        </Confirm>
      )}
    </section>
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
