import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { findGame } from "../play/registry.ts";
import { collection } from "../storage/merge/collection.ts";
import { announce } from "../ui/access/announcer.tsx";
import { Button } from "../ui/controls/controls.tsx";
import { dropSecondClick } from "../ui/controls/doubleClick.ts";
import { useShowMore } from "../ui/controls/paging.tsx";
import { useAttempt } from "../ui/controls/useAttempt.ts";
import { say } from "../ui/language/language.ts";
import { dateTime } from "../ui/language/words.ts";
import { inWords, problemText } from "./problems.ts";

type Deleted = Awaited<ReturnType<typeof collection.deleted>>[number];

const SETTLING_MS = 200;

function nameOf({ what, title, save }: Deleted): string {
  const game = save && findGame(save.game);
  if (game) return `${say(game.title)}, ${dateTime(save.touched)}`;
  return what === "key" ? [t`Key to a room`, title].filter(Boolean).join(": ") : (title ?? "");
}

export function DeletedThings() {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t`Recently deleted`}</summary>
      {isOpen && <DeletedList />}
    </details>
  );
}

function DeletedList() {
  const [all, setAll] = useState<Deleted[] | "unreadable">([]);
  const [shown, more] = useShowMore(all === "unreadable" ? [] : all, 10);
  const { attempt, problem } = useAttempt();
  useEffect(() => {
    const read = () => collection.deleted().then(setAll, () => setAll("unreadable"));
    let timer = setTimeout(read);
    return collection.changed.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(read, SETTLING_MS);
    });
  }, []);

  async function bringBack(deleted: Deleted): Promise<void> {
    await inWords(collection.restore(deleted));
    announce(t`“${{ name: nameOf(deleted) }}” is back.`);
  }

  return (
    <div className="stack">
      <p className="soft">
        {all === "unreadable"
          ? problemText("storage")
          : t`A deleted deck, game or key stays here for 30 days.`}
      </p>
      {problem}
      <ul className="rows" onClickCapture={dropSecondClick} hidden={shown.length === 0}>
        {shown.map((deleted, at) => (
          <li key={`${deleted.key} ${deleted.at}`}>
            <p id={`deleted-thing-${at}`}>
              <bdi translate="no">{nameOf(deleted)}</bdi>
              <span className="soft">{dateTime(deleted.at)}</span>
            </p>
            <Button
              aria-describedby={`deleted-thing-${at}`}
              onClick={() => attempt(() => bringBack(deleted))}
            >
              {t`Bring back`}
            </Button>
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}
