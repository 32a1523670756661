import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { pairCount } from "../../deck/pairCount.ts";
import { newDeck } from "../../storage/decks/decks.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { Button } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { useAttempt } from "../../ui/controls/useAttempt.ts";
import { separator } from "../../ui/language/words.ts";
import { SomePairs } from "../SomePairs.tsx";
import { addDeck } from "./addDeck.ts";
import { ReadingNotes } from "./ReadingNotes.tsx";
import type { DraftPart } from "./readSource.ts";

type PartsProps = { parts: DraftPart[]; name: string; busy: boolean; onSaved: () => void };

/** A list's units, sheets or Anki decks, each to be looked into and saved as a deck. */
export function Parts({ parts, name, busy, onSaved }: PartsProps) {
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const saving = useAttempt();
  const chosen = parts.filter((part) => part.deck.pairs.length > 0 && !leftOut.includes(part.name));
  const count = chosen.length;

  async function save(): Promise<void> {
    // The library shows the latest first.
    for (const part of chosen.toReversed()) {
      const called = [name.trim(), ...part.name.split(" · ")].filter(Boolean).join(separator());
      await addDeck(newDeck({ ...part.deck, name: called }));
    }
    onSaved();
    announce(plural(count, { one: "Saved # deck.", other: "Saved # decks." }));
  }

  return (
    <>
      <div className="cluster">
        <Button
          primary
          disabled={busy || saving.busy || count === 0}
          onClickCapture={dropSecondClick}
          onClick={() => saving.attempt(save)}
        >
          {plural(count, { one: "Save # deck", other: "Save # decks" })}
        </Button>
      </div>
      {saving.problem}
      <ul className="rows list-parts">
        {parts.map((part) => (
          <li key={part.name}>
            <input
              type="checkbox"
              aria-label={part.name || t`Other rows`}
              disabled={part.deck.pairs.length === 0}
              checked={chosen.includes(part)}
              onChange={({ target }) =>
                setLeftOut(
                  target.checked
                    ? leftOut.filter((one) => one !== part.name)
                    : [...leftOut, part.name],
                )
              }
            />
            <PartPreview {...part} />
          </li>
        ))}
      </ul>
    </>
  );
}

function PartPreview({ name, deck, notes = [] }: DraftPart) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <bdi>{name || t`Other rows`}</bdi> <small>{pairCount(deck.pairs.length)}</small>{" "}
        {notes.length > 0 && (
          <span className="badge">
            {plural({ count: notes.length }, { one: "# note", other: "# notes" })}
          </span>
        )}
      </summary>
      {open && (
        <div className="stack">
          {notes.length > 0 && <ReadingNotes notes={notes} />}
          {deck.pairs.length > 0 && <SomePairs deck={deck} pairs={deck.pairs} />}
        </div>
      )}
    </details>
  );
}
