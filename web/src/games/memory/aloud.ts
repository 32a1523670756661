import type { Face } from "../../engine/generated/memory.ts";
import { Preference } from "../../lib/preference.ts";
import { faceText } from "./cardNames.ts";

export const canReadAloud = "speechSynthesis" in globalThis;
export const readsEachFlip = new Preference<boolean>("memory-aloud", false);

export function readAloud(face: Face): void {
  if (!canReadAloud) return;
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(faceText(face));
  if (face.lang) utterance.lang = face.lang;
  speechSynthesis.speak(utterance);
}
