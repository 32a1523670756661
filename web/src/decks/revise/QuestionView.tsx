import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useId, useState } from "react";
import { HeardFace, SilenceNote, sayIfHeard } from "../../deck/speech/heard.tsx";
import type { Face } from "../../engine/generated/deck.ts";
import type { Marking } from "../../engine/generated/revision.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { Button, takeFocus } from "../../ui/controls/controls.tsx";
import { listOf } from "../../ui/language/words.ts";
import { playSound } from "../../ui/page/sound.ts";
import { Options } from "./Options.tsx";
import { PlainFace } from "./PlainFace.tsx";
import type { Question } from "./questions.ts";
import { Typing } from "./Typing.tsx";

/** A right answer stays this long, and then the next question comes by itself. */
const RIGHT_SHOWN_MS = 800;
/** A second press within this time was meant for the answer, and must not skip the correction. */
const DOUBLE_PRESS_MS = 500;

type Props = { question: Question; knew?: boolean; onAnswer(knew: boolean): void; onNext(): void };

function verdictText({ verdict, spelling }: Marking, { text }: Face): string {
  const letters = listOf(spelling.flatMap(([letter, differs]) => (differs ? [letter] : [])));
  return {
    right: t`Right!`,
    accent: t`Nearly. Mind the accent: ${letters}.`,
    wrong: t`The answer is “${text}”.`,
  }[verdict];
}

export function QuestionView({ question, knew, onAnswer, onNext }: Props) {
  const { prompt, answer, options } = question;
  const promptId = useId();
  const [marking, setMarking] = useState<Marking & { at: number }>();

  function mark(result: Marking): void {
    if (knew !== undefined) return;
    setMarking({ ...result, at: performance.now() });
    playSound(result.verdict === "wrong" ? "miss" : "match");
    announce(verdictText(result, answer));
    onAnswer(result.verdict !== "wrong");
  }

  const goOn = useEffectEvent(onNext);
  const isRight = marking?.verdict === "right";
  useEffect(() => {
    if (!isRight) return;
    const timer = setTimeout(goOn, RIGHT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isRight]);

  const asking = { question, promptId, verdict: marking?.verdict, onMarked: mark };
  return (
    <>
      <h2 id={promptId} className="revise-prompt">
        {prompt.heard ? <HeardPrompt face={prompt} /> : <PlainFace face={prompt} />}
      </h2>
      {prompt.heard && <SilenceNote languages={[prompt.lang ?? ""]} />}
      {options ? <Options {...asking} options={options} /> : <Typing {...asking} />}
      {marking && (
        <div className="revise-verdict" data-verdict={marking.verdict}>
          <div>
            <p>{verdictText(marking, answer)}</p>
            {marking.verdict === "accent" && <Spelling marking={marking} lang={answer.lang} />}
          </div>
          {!isRight && (
            <Button
              primary
              ref={takeFocus}
              onKeyDown={(event) => event.repeat && event.preventDefault()}
              onClick={() => performance.now() - marking.at > DOUBLE_PRESS_MS && onNext()}
            >
              {t`Continue`}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

function HeardPrompt({ face }: { face: Face }) {
  useEffect(() => sayIfHeard(face), [face]);
  return (
    <button type="button" title={t`Hear it again`} onClick={() => sayIfHeard(face)}>
      <HeardFace face={face}>
        <PlainFace face={face} />
      </HeardFace>
    </button>
  );
}

function Spelling({ marking, lang }: { marking: Marking; lang?: string }) {
  return (
    <p className="revise-spelling" dir="auto" lang={lang}>
      {marking.spelling.map(([letter, differs], at) =>
        // biome-ignore lint/suspicious/noArrayIndexKey: letters repeat, and never move
        differs ? <mark key={at}>{letter}</mark> : letter,
      )}
    </p>
  );
}
