import { t } from "@lingui/core/macro";
import { type FormEvent, type KeyboardEvent, useState } from "react";
import { callTool } from "../../engine/tools.ts";
import { isComposing } from "../../ui/access/shortcuts.ts";
import { Button, Field, takeFocus } from "../../ui/controls/controls.tsx";
import { useNotice } from "../../ui/controls/notice.tsx";
import { GiveUp } from "./Options.tsx";
import type { Asking } from "./questions.ts";

const LONGEST_ANSWER = 300;

/** The Enter that picks an input method's candidate does not hand the answer in. */
function holdWhileComposing(event: KeyboardEvent): void {
  if (event.key === "Enter" && isComposing(event.nativeEvent)) event.preventDefault();
}

/** An answer to type, which the engine judges. */
export function Typing({ question: { answer, accepted }, promptId, verdict, onMarked }: Asking) {
  const [typed, setTyped] = useState("");
  const [checking, setChecking] = useState(false);
  const [problem, showProblem] = useNotice();

  async function check(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (verdict || checking || !typed.trim()) return;
    setChecking(true);
    showProblem();
    const given = { typed, answers: accepted, language: answer.lang ?? "" };
    await callTool("judge-answer", given).then(onMarked, showProblem);
    setChecking(false);
  }

  return (
    <>
      <form className="revise-typing" data-verdict={verdict} onSubmit={check}>
        <Field
          ref={takeFocus}
          label={t`Your answer`}
          aria-describedby={promptId}
          dir="auto"
          lang={answer.lang}
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="done"
          maxLength={LONGEST_ANSWER}
          value={typed}
          // Not read-only, which would put a phone's keyboard away between two questions.
          onChange={({ target }) => !verdict && !checking && setTyped(target.value)}
          onKeyDown={holdWhileComposing}
        />
        {!verdict && (
          <Button primary type="submit" aria-busy={checking}>
            {checking ? t`Checking…` : t`Check`}
          </Button>
        )}
      </form>
      {problem}
      {!verdict && <GiveUp onMarked={(marking) => checking || onMarked(marking)} />}
    </>
  );
}
