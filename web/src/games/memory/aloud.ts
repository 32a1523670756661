import type { Face } from "../../engine/generated/memory.ts";
import { Preference } from "../../lib/preference.ts";

export const canReadAloud = "speechSynthesis" in globalThis;
export const readsEachFlip = new Preference<boolean>("memory-aloud", false);

export function readAloud({ text, lang }: Face): void {
  if (!canReadAloud) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), lang ? { lang } : {}));
}
