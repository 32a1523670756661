import { t } from "@lingui/core/macro";
import { Volume2 } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { faceText } from "../../../deck/faces/cardNames.ts";
import { speechFailed, unlockSpeech } from "../../../deck/speech/aloud.ts";
import { SilenceNote, sayIfHeard, useVoiceless } from "../../../deck/speech/heard.tsx";
import type { Face } from "../../../engine/generated/deck.ts";
import type { Question } from "../../../engine/generated/write.ts";
import { useStore } from "../../../lib/store.ts";
import { announce } from "../../../ui/access/announcer.tsx";
import { Button, IconButton } from "../../../ui/controls/controls.tsx";
import { soundOn } from "../../../ui/page/sound.ts";
import { PlainFace } from "./PlainFace.tsx";

const speak = (face: Face) => sayIfHeard({ ...face, heard: true });

function useCanHear(face: Face | null): boolean {
  const voiceless = useVoiceless(face ? [face.lang ?? ""] : []);
  const [isOn, failed] = [useStore(soundOn), useStore(speechFailed)];
  return face !== null && voiceless.length === 0 && isOn && !failed;
}

type CardProps = { question: Question; askedId: string | undefined; playable: boolean };

/** The face that is asked, and under it the answer, if that is taught or revealed. */
export function Card({ question, askedId, playable }: CardProps) {
  const { turn, step, asked, spoken, attempt } = question;
  const heard = spoken ?? (asked.heard ? asked : null);
  const shown = step === "show" || step === "recall" ? question.answer : null;
  const [canHear, canHearShown] = [useCanHear(heard), useCanHear(shown)];
  // Words that sound alike can be told apart only by their meaning.
  const [explained, setExplained] = useState<number>();
  const isOnlyHeard = canHear && !shown && !attempt && explained !== turn;

  const voiced = (shown ? canHearShown : canHear) ? (shown ?? heard) : null;
  const present = useEffectEvent(() => voiced && speak(voiced));
  const readOut = useEffectEvent(
    () => shown && announce(step === "show" ? t`New word: ${{ word: shown.text }}` : shown.text),
  );
  useEffect(unlockSpeech, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each turn speaks once, as soon as it can
  useEffect(() => void (playable && present()), [turn, playable, voiced?.text]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above, for a screen reader
  useEffect(() => void readOut(), [turn, shown?.text]);

  return (
    <>
      <div className="write-card">
        {step === "show" && <span className="badge">{t`New word`}</span>}
        <div className="write-asked" role="status" aria-label={t`Question`}>
          {isOnlyHeard && heard ? (
            <IconButton icon={Volume2} label={t`Hear it again`} onClick={() => speak(heard)} />
          ) : (
            // A question that describes its control is read with that. Orca would remember a
            // region that had once been off, so each face says this for itself.
            <PlainFace key={turn} face={asked} quiet={askedId !== undefined} />
          )}
        </div>
        {isOnlyHeard && spoken && (
          <Button onClick={() => setExplained(turn)}>{t`Show the meaning`}</Button>
        )}
        {shown && (
          <div className="write-shown">
            <PlainFace face={shown.picture === asked.picture ? withoutPicture(shown) : shown} />
            {canHearShown && (
              <IconButton icon={Volume2} label={t`Hear it again`} onClick={() => speak(shown)} />
            )}
          </div>
        )}
      </div>
      {askedId && (
        <span id={askedId} hidden>
          {!isOnlyHeard && faceText(asked)}
        </span>
      )}
      {spoken && !canHear && (
        <p className="soft silence-note">{t`The word cannot be spoken here, so its other side is shown.`}</p>
      )}
      {!spoken && heard && <SilenceNote languages={[heard.lang ?? ""]} />}
    </>
  );
}

export const withoutPicture = ({ text, lang }: Face): Face => ({ text, lang });
