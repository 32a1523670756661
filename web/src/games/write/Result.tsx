import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect } from "react";
import { ResultLine } from "../../play/GameLayout.tsx";
import { focusBoard } from "../../ui/access/focus.ts";
import { playSound } from "../../ui/page/sound.ts";
import { PlainFace } from "./asking/PlainFace.tsx";
import { Differences } from "./asking/Verdict.tsx";
import type { Model } from "./model.ts";

export function Result({ model: { status, words } }: { model: Model }) {
  const [right, total] = [words.filter(({ attempt }) => attempt.right).length, words.length];
  return (
    <ResultLine status={status}>
      {status !== "playing" && (
        <p>
          <b>{status === "won" ? t`You won` : t`You lost`}</b> <br />
          <span>{t`Right at the first try: ${right} of ${total}.`}</span>
        </p>
      )}
    </ResultLine>
  );
}

type ReviewProps = { model: Model; playable: boolean; children: ReactNode };

/** The end of a game: what to do next, and the words that were missed. */
export function Review({ model: { words, status, last }, playable, children }: ReviewProps) {
  const missed = words.filter(({ attempt }) => !attempt.right);
  const hasJustEnded = playable && last !== undefined;
  useEffect(() => {
    if (!hasJustEnded) return;
    // The focus is on no button, which a second Enter would press.
    focusBoard();
    if (status === "won") playSound("win");
  }, [hasJustEnded, status]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it stands for the board, which holds the focus
    <section className="write-review" tabIndex={0} aria-label={t`Your words`}>
      {children}
      {missed.length > 0 && (
        <table className="plain-table">
          <caption>{t`Words to look at again`}</caption>
          <tbody>
            {missed.map(({ asked, answer, attempt }, at) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: rows may repeat, and never move
              <tr key={at}>
                <th scope="row">
                  <PlainFace face={asked} />
                </th>
                <td>
                  <Differences answer={answer} attempt={attempt} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
