import type { Face } from "../../engine/generated/deck.ts";
import { Preference } from "../../lib/preference.ts";
import { Store } from "../../lib/store.ts";
import { faceText } from "../faces/cardNames.ts";
import { voiceTag } from "./voiceTag.ts";

export const canReadAloud = "speechSynthesis" in globalThis;
export const readsEachFlip = new Preference<boolean>("memory-aloud", false);

/** The languages of this device's voices, once `watchVoices` has been called. */
export const voiceTags = new Store<string[]>([]);
/** The last attempt to speak failed, as a voice that needs the network does when offline. */
export const speechFailed = new Store(false);

function listVoices(): void {
  const tags = speechSynthesis.getVoices().map(({ lang }) => lang);
  if (`${tags}` !== `${voiceTags.get()}`) voiceTags.set(tags);
}

/** Asking starts the device's speech service, so only a page that will speak does so. */
export function watchVoices(): void {
  if (!canReadAloud) return;
  // Chrome's list is empty at first.
  speechSynthesis.addEventListener?.("voiceschanged", listVoices);
  listVoices();
}

export function readAloud(face: Face): void {
  if (!canReadAloud) return;
  watchVoices();
  // Safari drops an utterance that follows a needless cancel.
  if (speechSynthesis.speaking || speechSynthesis.pending) speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(faceText(face));
  // With no voice named, the browser takes the one that its owner chose for the language.
  if (face.lang) utterance.lang = voiceTag(face.lang, voiceTags.get()) ?? face.lang;
  utterance.onstart = () => speechFailed.set(false);
  utterance.onerror = ({ error }) => {
    if (error !== "canceled" && error !== "interrupted") speechFailed.set(true);
  };
  speechSynthesis.speak(utterance);
}

/**
 * iOS speaks only once it has done so during a gesture, and a flip is answered after its gesture.
 * So this speaks an empty text at the next click. Returns the function that stops waiting for it.
 */
export function unlockSpeech(): () => void {
  const waiting = new AbortController();
  function unlock(): void {
    waiting.abort();
    if (canReadAloud) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }
  addEventListener("click", unlock, { capture: true, signal: waiting.signal });
  return () => waiting.abort();
}
