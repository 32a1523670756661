import { msg, t } from "@lingui/core/macro";
import { X } from "lucide-react";
import { type Notice, notices } from "../lib/notices.ts";
import { useStore } from "../lib/store.ts";
import { unsaved } from "../lib/unsaved.ts";
import { Button, IconButton } from "../ui/controls/controls.tsx";
import { say } from "../ui/language/language.ts";

const UNSAVED = {
  full: msg`This browser’s storage is full, so not everything is saved yet. Play goes on.`,
  blocked: msg`This browser is blocking storage, so not everything is saved yet. Play goes on.`,
};

const DAMAGED = {
  game: msg`A saved game is damaged.`,
  deck: msg`A deck is damaged.`,
  reviews: msg`Part of a deck’s progress is damaged.`,
  setting: msg`A setting or best is damaged.`,
};

const NEWER = {
  game: msg`A saved game comes from a newer version of tilenook.`,
  deck: msg`A deck comes from a newer version of tilenook.`,
  reviews: msg`Part of a deck’s progress comes from a newer version of tilenook.`,
  setting: msg`A setting or best comes from a newer version of tilenook.`,
};

const download = async (content: unknown) =>
  (await import("../storage/pictureFiles.ts")).downloadSetAside(content);

function textOf(notice: Notice): string {
  if (notice.kind === "text") return notice.text;
  if (notice.kind === "unreadable-storage")
    return t`This browser is blocking storage, so what was kept cannot be read. Play goes on.`;
  const cause = say((notice.newer ? NEWER : DAMAGED)[notice.what]);
  return `${cause} ${t`It has been set aside, not deleted.`}`;
}

/** Says that something is unsaved for as long as it is, and shows other notices one at a time. */
export function StorageNotices() {
  const cause = useStore(unsaved.cause);
  const [notice, ...others] = useStore(notices).filter(
    ({ kind }) => !(cause && kind === "unreadable-storage"),
  );
  if (!cause && !notice) return null;
  return (
    <div className="banner" role="status" aria-label={t`Storage`}>
      <p>
        {cause && say(UNSAVED[cause])} {notice && textOf(notice)}
      </p>
      {notice?.kind === "set-aside" && (
        <Button onClick={() => download(notice.content)}>{t`Download it`}</Button>
      )}
      {notice && <IconButton icon={X} label={t`Dismiss`} onClick={() => notices.set(others)} />}
    </div>
  );
}
