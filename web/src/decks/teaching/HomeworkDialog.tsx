import "./homework.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { newId } from "../../lib/ids.ts";
import { setWithoutClass, setWork, type Task } from "../../play/classRequests.ts";
import { classKey, namedClasses } from "../../storage/classKeys.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { Button } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { useAttempt } from "../../ui/controls/useAttempt.ts";
import { messageOf } from "../../ui/language/words.ts";
import { useDeckGames } from "../useDeckGames.ts";
import { TaskFields } from "./TaskFields.tsx";
import { type Source, taskOf, usualChoices } from "./task.ts";

/** In place of a class's code. */
const NO_CLASS = "";

type Props = {
  source: Source;
  /** The class whose page this is. It is ticked to begin with. */
  forClass?: string;
  closesAt?: number | null;
  /** Gets the codes of the classes that have the homework, once all of them do. */
  onSet?(codes: string[], title: string): void;
  onClose(): void;
  /** Chooses another source. */
  children?: ReactNode;
};

/** For a class that was asked: the code of the class that has the work, or why it failed. */
type Outcome = { code?: string; failure?: Error };

/** The classes that can be ticked. A class without a register is offered no others. */
function classesOffered(forClass?: string): { code: string; title: string }[] {
  if (forClass && classKey(forClass).get()?.admits === "name") return [];
  const named = namedClasses().filter(({ code, away }) => !away || code === forClass);
  return forClass ? named : [...named, { code: NO_CLASS, title: t`Anyone with the link` }];
}

export function HomeworkDialog(props: Props) {
  const { source, forClass, closesAt = null, onSet, onClose, children } = props;
  const games = useDeckGames();
  const [choices, setChoices] = useState(() => ({ ...usualChoices(source, games), closesAt }));
  const [ticked, setTicked] = useState(forClass ? [forClass] : []);
  const [outcomes, setOutcomes] = useState<Record<string, Outcome>>({});
  const [id] = useState(newId);
  const { attempt, busy, problem } = useAttempt();
  const offered = classesOffered(forClass);

  const [chosenFor, setChosenFor] = useState(source.deck?.deck_id);
  if (chosenFor !== source.deck?.deck_id) {
    setChosenFor(source.deck?.deck_id);
    setChoices({ ...usualChoices(source, games), way: choices.way, closesAt: choices.closesAt });
  }

  async function send(code: string, task: Task): Promise<string> {
    if (code === NO_CLASS) return setWithoutClass(task, source.deck?.deck_id);
    await setWork(code, classKey(code).get()?.token ?? "", task, id);
    return code;
  }

  async function set(): Promise<void> {
    if (ticked.length === 0) throw new Error(t`Tick at least one class.`);
    const task = taskOf(source, choices);
    const now = { ...outcomes };
    for (const code of ticked.filter((code) => !now[code]?.code)) {
      now[code] = await send(code, task).then(
        (code) => ({ code }),
        (failure) => ({ failure }),
      );
      setOutcomes({ ...now });
      // The next class would only ask for the password again.
      if (now[code]?.failure?.cause === "staff-only") throw now[code].failure;
    }
    const failures = ticked.flatMap((code) => {
      const [reason, name] = [now[code]?.failure, offered.find((one) => one.code === code)?.title];
      if (!reason) return [];
      return name ? t`Not set for ${name}: ${{ reason: messageOf(reason) }}` : messageOf(reason);
    });
    if (failures.length > 0) throw new Error(failures.join("\n"));
    announce(t`The homework is set.`);
    onClose();
    onSet?.(
      ticked.flatMap((code) => now[code]?.code ?? []),
      task.title,
    );
  }

  // A failure without a cause is a lost answer, so the server may have the work as it was sent.
  const isSent = Object.values(outcomes).some(({ failure }) => !failure?.cause);
  return (
    <Dialog title={t`Set as homework`} onClose={() => busy || onClose()}>
      <form
        className="stack homework-form"
        onSubmit={(event) => {
          event.preventDefault();
          void attempt(set);
        }}
      >
        {children && <fieldset disabled={isSent}>{children}</fieldset>}
        <fieldset hidden={offered.length === 0}>
          <legend>{t`For`}</legend>
          <div className="homework-classes">
            {offered.map(({ code, title }) => (
              <label key={code} className="tick">
                <input
                  type="checkbox"
                  checked={ticked.includes(code)}
                  disabled={outcomes[code]?.code !== undefined}
                  onChange={({ target }) =>
                    setTicked(
                      target.checked ? [...ticked, code] : ticked.filter((one) => one !== code),
                    )
                  }
                />
                <bdi>{title}</bdi>
                {outcomes[code]?.code && <span className="badge">{t`Done`}</span>}
              </label>
            ))}
          </div>
        </fieldset>
        <fieldset className="stack" disabled={isSent}>
          <TaskFields
            source={source}
            choices={choices}
            onChange={(part) => setChoices((before) => ({ ...before, ...part }))}
          />
        </fieldset>
        {problem}
        <Button primary type="submit" aria-disabled={busy} onClickCapture={dropSecondClick}>
          {t({ message: "Set", comment: "A button that gives homework to classes." })}
        </Button>
      </form>
    </Dialog>
  );
}
