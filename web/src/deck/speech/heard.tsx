// Cards that are heard and not shown. Where one cannot be heard, it shows its text.
import "../faces/faces.css";
import { t } from "@lingui/core/macro";
import { Volume2 } from "lucide-react";
import { type ReactNode, useLayoutEffect } from "react";
import type { Face } from "../../engine/generated/deck.ts";
import { useStore } from "../../lib/store.ts";
import { languageName, listOf } from "../../ui/language/words.ts";
import { soundOn } from "../../ui/page/sound.ts";
import { readAloud, speechFailed, voiceTags, watchVoices } from "./aloud.ts";
import { voiceTag } from "./voiceTag.ts";

const hasVoice = (language = "") => voiceTag(language, voiceTags.get()) !== undefined;

/** Whether a face is one to be heard, and this device is set to say it. */
export const isSpoken = (face: Face) => Boolean(face.heard) && soundOn.get() && hasVoice(face.lang);

/** Says a heard face. The voice of another language would teach the wrong sounds, so none is used. */
export function sayIfHeard(face: Face | null | undefined): void {
  if (face && isSpoken(face)) readAloud(face);
}

/** Those of the languages for which this device has no voice. */
export function useVoiceless(languages: string[]): string[] {
  const speaks = languages.length > 0;
  useLayoutEffect(() => (speaks ? watchVoices() : undefined), [speaks]);
  useStore(voiceTags);
  return languages.filter((language) => !hasVoice(language));
}

/** Why heard cards in these languages show their text, if they do. */
function useWhySilent(languages: string[]): string | undefined {
  const voiceless = useVoiceless(languages);
  const [isOn, failed] = [useStore(soundOn), useStore(speechFailed)];
  if (voiceless.includes("")) return t`The deck names no language, so heard cards show their text.`;
  if (voiceless.length > 0)
    return t`This device has no voice for ${{ languages: listOf([...new Set(voiceless)].map(languageName)) }}, so heard cards show their text.`;
  if (!isOn) return t`The sound is off, so heard cards show their text.`;
  return failed ? t`The voice did not work, so heard cards show their text.` : undefined;
}

/** A loudspeaker in place of a heard face's text, which is the child. */
export function HeardFace({ face, children }: { face: Face; children: ReactNode }) {
  return useWhySilent([face.lang ?? ""]) ? children : <Volume2 className="face-heard" />;
}

export function SilenceNote({ languages }: { languages: string[] }) {
  return (
    <p className="soft silence-note" role="status">
      {useWhySilent(languages)}
    </p>
  );
}
