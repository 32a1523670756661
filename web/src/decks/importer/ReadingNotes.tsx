import { plural, t } from "@lingui/core/macro";
import { useEffect, useMemo, useState } from "react";
import type { Words } from "../../engine/generated/core.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { say } from "../../ui/language/language.ts";

const SHOWN_OF_A_KIND = 3;
const MORE_AT_A_TIME = 200;

/** Notes of one wording go together, so that thousands of one kind cannot hide another. */
function byKind(notes: Words[]): [string, Words[]][] {
  const kinds = new Map<string, Words[]>();
  for (const note of notes) {
    const kind = `${note.id} ${note.values.reason ?? ""}`;
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind)?.push(note);
  }
  // The long runs go last.
  const isLong = (run: Words[]) => +(run.length > SHOWN_OF_A_KIND);
  return [...kinds].sort(([, a], [, b]) => isLong(a) - isLong(b));
}

/** What the reader skipped or assumed. */
export function ReadingNotes({ notes }: { notes: Words[] }) {
  const kinds = useMemo(() => byKind(notes), [notes]);
  const count = notes.length;
  useEffect(() => {
    announce(
      plural(count, {
        one: "# note on what was skipped or assumed.",
        other: "# notes on what was skipped or assumed.",
      }),
    );
  }, [count]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too
    <section className="reading-notes" aria-label={t`Skipped or assumed`} tabIndex={0}>
      {kinds.map(([kind, run]) => (
        <Run key={kind} notes={run} />
      ))}
    </section>
  );
}

function Run({ notes }: { notes: Words[] }) {
  const [count, setCount] = useState(SHOWN_OF_A_KIND);
  const hidden = notes.length - count;
  return (
    <div>
      {notes.slice(0, count).map(say).join("\n")}
      {hidden > 0 && (
        <button
          type="button"
          onClick={({ currentTarget }) => {
            // The button is about to go, or to move far down, and must not take the focus with it.
            currentTarget.closest("section")?.focus({ preventScroll: true });
            setCount(count + MORE_AT_A_TIME);
          }}
        >
          {plural(hidden, { one: "# more note like these", other: "# more notes like these" })}
        </button>
      )}
    </div>
  );
}
