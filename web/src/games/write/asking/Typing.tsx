import { t } from "@lingui/core/macro";
import { type FormEvent, type MouseEvent, useRef, useState } from "react";
import { LONGEST_ANSWER, type Question } from "../../../engine/generated/write.ts";
import { Button } from "../../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../../ui/controls/doubleClick.ts";
import { languageName } from "../../../ui/language/words.ts";
import type { Moves } from "./useMoves.ts";

type TypingProps = {
  question: Question;
  moves: Moves;
  letters: string[];
  test: boolean;
  askedId: string | undefined;
  playable: boolean;
};

/** A press that took the focus from the field would put a phone's keyboard away. */
const keepFocus = (event: MouseEvent) => event.preventDefault();

/** The field stays the same element from question to question, and with it the keyboard. */
export function Typing({ question, moves, letters, test, askedId, playable }: TypingProps) {
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState({ turn: -1, text: "" });
  // Once Enter has asked for the next question, what is typed belongs to that.
  const [left, setLeft] = useState<number>();
  const isLeaving = left === question.turn;
  const turn = question.turn + Number(isLeaving);
  const attempt = isLeaving ? null : question.attempt;
  const text = attempt ? (attempt.typed ?? "") : draft.turn === turn ? draft.text : "";
  const isLocked = attempt !== null || (moves.pending !== null && !isLeaving);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (moves.pending || !(attempt || text.trim())) return;
    if (attempt || test) setLeft(turn);
    await moves.make(attempt ? { kind: "next" } : { kind: "answer", typed: text });
    setLeft(undefined);
  }

  function insert(letter: string): void {
    const input = field.current;
    if (!input || isLocked || input.value.length >= LONGEST_ANSWER) return;
    input.focus();
    input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    setDraft({ turn, text: input.value });
  }

  const action = test ? t`Next` : attempt ? t`Continue` : t`Check`;
  return (
    <>
      <form
        className="write-typing"
        data-verdict={attempt ? (attempt.marking?.verdict ?? "wrong") : undefined}
        onSubmit={submit}
      >
        <input
          ref={field}
          tabIndex={0}
          aria-label={t`Your answer`}
          aria-describedby={askedId}
          placeholder={question.language && !attempt ? languageName(question.language) : undefined}
          dir="auto"
          lang={question.language || undefined}
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          maxLength={LONGEST_ANSWER}
          readOnly={!playable}
          value={text}
          // A locked field is not read-only, which would put the keyboard away too.
          onChange={({ target }) => isLocked || setDraft({ turn, text: target.value })}
        />
        {playable && (
          <Button
            primary
            type="submit"
            aria-busy={moves.pending !== null}
            onMouseDown={keepFocus}
            onClickCapture={attempt ? undefined : dropSecondClick}
          >
            {action}
          </Button>
        )}
      </form>
      {playable && !attempt && letters.length > 0 && (
        <fieldset className="write-letters" aria-label={t`Accented letters`}>
          {letters.map((letter) => (
            <Button
              key={letter}
              lang={question.language || undefined}
              onMouseDown={keepFocus}
              onClick={() => insert(letter)}
            >
              {letter}
            </Button>
          ))}
        </fieldset>
      )}
    </>
  );
}
