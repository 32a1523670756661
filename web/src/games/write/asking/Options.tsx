import { t } from "@lingui/core/macro";
import { Check, X } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import type { Question } from "../../../engine/generated/write.ts";
import { useShortcuts } from "../../../ui/access/shortcuts.ts";
import { dropSecondClick } from "../../../ui/controls/doubleClick.ts";
import { numeral } from "../../../ui/language/words.ts";
import { withoutPicture } from "./Card.tsx";
import { PlainFace } from "./PlainFace.tsx";
import type { Moves } from "./useMoves.ts";

/** A right choice stays this long, and then the next question comes by itself. */
const RIGHT_SHOWN_MS = 700;

type OptionsProps = { question: Question; moves: Moves; askedId: string | undefined };

/** An answer to choose, by pointer or by its number. */
export function Options({ question, moves, askedId }: OptionsProps) {
  const { options, chosen, answer, attempt, asked } = question;
  const choose = (option: number) => attempt || moves.make({ kind: "choose", option });
  useShortcuts(Object.fromEntries(options.map((_, at) => [at + 1, () => choose(at)])));

  const goOn = useEffectEvent(() => moves.make({ kind: "next" }));
  useEffect(() => {
    if (!attempt?.right) return;
    const timer = setTimeout(goOn, RIGHT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [attempt?.right]);

  // Where both sides have one picture, the options' pictures would give the answer away.
  const hidesPictures = asked.picture && options.some(({ picture }) => picture === asked.picture);

  return (
    // The focus is not on an option, which a stray Enter would choose.
    <fieldset
      className="write-options"
      tabIndex={attempt ? -1 : 0}
      aria-label={t`Choices`}
      aria-describedby={askedId}
    >
      {options.map((option, at) => {
        const isAnswer = option.text === answer?.text && option.picture === answer.picture;
        const verdict = isAnswer ? "right" : at === chosen ? "wrong" : undefined;
        return (
          <button
            // biome-ignore lint/suspicious/noArrayIndexKey: options never move
            key={at}
            type="button"
            data-verdict={verdict}
            aria-disabled={attempt !== null}
            aria-keyshortcuts={`${at + 1}`}
            onClickCapture={dropSecondClick}
            onClick={() => choose(at)}
          >
            <span className="write-key" aria-hidden="true">
              {isAnswer ? <Check /> : verdict ? <X /> : numeral(at + 1)}
            </span>
            <PlainFace face={hidesPictures ? withoutPicture(option) : option} />
          </button>
        );
      })}
    </fieldset>
  );
}
