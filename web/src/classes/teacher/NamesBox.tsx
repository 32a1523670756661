import { plural, t } from "@lingui/core/macro";
import { type ComponentProps, useEffect, useId, useState } from "react";
import type { NameList } from "../../engine/generated/classes.ts";
import { LONGEST_TITLE } from "../../engine/generated/rooms.ts";
import { readNames } from "../../play/classRequests.ts";
import { Field } from "../../ui/controls/controls.tsx";
import { say } from "../../ui/language/language.ts";
import { listOf, messageOf } from "../../ui/language/words.ts";

const SETTLING_MS = 300;

export const pupilCount = (count: number) => plural(count, { one: "# pupil", other: "# pupils" });

export function ClassNameField(props: ComponentProps<"input">) {
  const limits = { required: true, pattern: ".*\\S.*", maxLength: LONGEST_TITLE };
  return <Field label={t`Class name`} dir="auto" {...limits} {...props} />;
}

type Props = { text: string; onChange(text: string): void; isFirst?: boolean };

/** A box for pasted names, which shows how the server reads them. */
export function NamesBox({ text, onChange, isFirst }: Props) {
  const id = useId();
  const [read, setRead] = useState<NameList | string>();
  useEffect(() => {
    if (!text.trim()) return setRead(undefined);
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const found = await readNames(text).catch(messageOf);
      if (isCurrent) setRead(found);
    }, SETTLING_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [text]);

  return (
    <div className="field">
      <label htmlFor={id}>{t`Pupils`}</label>
      <textarea
        id={id}
        rows={8}
        dir="auto"
        spellCheck={false}
        data-first-focus={isFirst}
        aria-describedby={`${id}read`}
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
      {/* Its height is fixed, so that the button below never moves from under a finger. */}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div id={`${id}read`} className="names-read" role="status" tabIndex={0}>
        {typeof read === "object" ? (
          <NamesFound {...read} />
        ) : (
          (read ?? t`A name on each line, or the columns of a spreadsheet.`)
        )}
      </div>
    </div>
  );
}

export function NamesFound({ names, notes }: NameList) {
  return (
    <>
      <p>
        <strong>{pupilCount(names.length)}</strong>
      </p>
      {notes.map((note) => (
        <p key={note.text}>{say(note)}</p>
      ))}
      <p dir="auto" translate="no">
        {listOf(names)}
      </p>
    </>
  );
}
