import { t } from "@lingui/core/macro";
import { Check, X } from "lucide-react";
import { useState } from "react";
import type { Face } from "../../engine/generated/deck.ts";
import { useShortcuts } from "../../ui/access/shortcuts.ts";
import { Button, takeFocus } from "../../ui/controls/controls.tsx";
import { numeral } from "../../ui/language/words.ts";
import { PlainFace } from "./PlainFace.tsx";
import { type Asking, WRONG } from "./questions.ts";

/** An answer to choose, by pointer or by its number. */
export function Options({
  question: { answer },
  options,
  promptId,
  verdict,
  onMarked,
}: Asking & { options: Face[] }) {
  const [chosen, setChosen] = useState<Face>();

  function choose(option: Face): void {
    if (verdict) return;
    setChosen(option);
    onMarked(option === answer ? { verdict: "right", spelling: [] } : WRONG);
  }
  useShortcuts(Object.fromEntries(options.map((option, at) => [at + 1, () => choose(option)])));

  return (
    <>
      {/* The focus is not on an option, which a stray Enter would choose. */}
      <fieldset ref={takeFocus} className="revise-options" tabIndex={-1} aria-labelledby={promptId}>
        {options.map((option, at) => {
          const state =
            verdict && (option === answer ? "right" : option === chosen ? "wrong" : "other");
          return (
            <button
              // biome-ignore lint/suspicious/noArrayIndexKey: options never move
              key={at}
              type="button"
              data-state={state}
              aria-disabled={verdict !== undefined}
              aria-keyshortcuts={`${at + 1}`}
              // The second half of a double click on Continue lands on the next question.
              onClick={({ detail }) => detail < 2 && choose(option)}
            >
              <span className="revise-key" aria-hidden="true">
                {state === "right" ? <Check /> : state === "wrong" ? <X /> : numeral(at + 1)}
              </span>
              <PlainFace face={option} />
            </button>
          );
        })}
      </fieldset>
      {!verdict && <GiveUp onMarked={onMarked} />}
    </>
  );
}

export function GiveUp({ onMarked }: Pick<Asking, "onMarked">) {
  return (
    <Button className="revise-give-up" onClick={({ detail }) => detail < 2 && onMarked(WRONG)}>
      {t`I don’t know`}
    </Button>
  );
}
