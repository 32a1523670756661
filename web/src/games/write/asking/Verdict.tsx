import { t } from "@lingui/core/macro";
import type { Face } from "../../../engine/generated/deck.ts";
import type { Attempt, Marking } from "../../../engine/generated/write.ts";
import { useSignal } from "../../../lib/store.ts";
import type { GameClient } from "../../../play/client.ts";
import { announce } from "../../../ui/access/announcer.tsx";
import { listOf } from "../../../ui/language/words.ts";
import { playSound } from "../../../ui/page/sound.ts";
import type { WriteGame } from "../model.ts";
import { withoutPicture } from "./Card.tsx";
import { PlainFace } from "./PlainFace.tsx";

type Props = { answer: Face; attempt: Attempt };

function headline({ right, marking }: Attempt): string {
  if (right) return t`Right!`;
  if (!marking?.flaw) return t`The answer is:`;
  return {
    accent: t`Nearly. Mind the accent:`,
    article: t`Nearly. Mind the article:`,
    slip: t`Nearly. Mind the spelling:`,
    case: t`Capital letters matter here:`,
    part: t`Every part is needed, in order:`,
    "other-word": t`That is another card. The answer is:`,
  }[marking.flaw];
}

/** Sounds each verdict, and tells it to a screen reader with the letters that differ. */
export function useSpokenVerdict(client: GameClient<WriteGame>): void {
  useSignal(client.patches, ({ view: { question } }) => {
    const { attempt, answer } = question ?? {};
    if (!attempt || !answer) return;
    playSound(attempt.right ? "match" : "miss");
    const parts = attempt.marking?.expected.flatMap(([text, differs]) => (differs ? [text] : []));
    const detail = parts?.length ? t`Look at ${{ letters: listOf(parts) }}.` : "";
    announce(attempt.right ? headline(attempt) : `${headline(attempt)} ${answer.text}. ${detail}`);
  });
}

export function Verdict({ answer, attempt }: Props) {
  // A right answer that is only one of the card's forms is shown the whole card.
  const isWhole = attempt.right && attempt.typed?.trim() === answer.text;
  return (
    <div className="write-verdict" data-verdict={attempt.marking?.verdict ?? "wrong"}>
      <p>{headline(attempt)}</p>
      {!isWhole && <Differences answer={withoutPicture(answer)} attempt={attempt} />}
    </div>
  );
}

/** The answer over what was typed, with the letters that differ marked in both. */
export function Differences({ answer, attempt: { marking, typed, right } }: Props) {
  const runs = (runs: Marking["typed"]) =>
    runs.map(([text, differs], at) =>
      // biome-ignore lint/suspicious/noArrayIndexKey: runs repeat, and never move
      differs ? <mark key={at}>{text}</mark> : text,
    );
  const isCompared = marking?.expected.length && marking.flaw;
  return (
    <div className="write-differences">
      <strong className="write-answer" dir="auto" lang={answer.lang}>
        {isCompared ? runs(marking.expected) : <PlainFace face={answer} />}
      </strong>
      {typed && !right && (
        <p>
          <small>{t`You typed`}</small>{" "}
          <span dir="auto" lang={answer.lang}>
            {isCompared ? runs(marking.typed) : typed}
          </span>
        </p>
      )}
    </div>
  );
}
