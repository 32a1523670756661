import { Preference } from "../../lib/preference.ts";
import { afterPaint } from "./frames.ts";
import silence from "./silence.wav?no-inline";

/** One switch for every game. */
export const soundOn = new Preference<boolean>("sound", true);

type Note = [hertz: number, start: number, length: number];

// All from one pentatonic scale, so that sounds which overlap never clash.
const TUNES = {
  flip: [[587, 0, 0.07]],
  match: [
    [659, 0, 0.2],
    [988, 0.09, 0.35],
  ],
  miss: [
    [294, 0, 0.15],
    [247, 0.11, 0.25],
  ],
  win: [
    [587, 0, 0.3],
    [784, 0.11, 0.3],
    [988, 0.22, 0.3],
    [1175, 0.33, 0.8],
  ],
} satisfies Record<string, Note[]>;

let context: AudioContext | undefined;
let primer: HTMLAudioElement | undefined;

/** On iOS a call or a locked screen leaves audio "interrupted", and only a gesture may end that. */
function wake(): void {
  if (context && context.state !== "running") context.resume().catch(() => {});
}

for (const gesture of ["click", "touchend", "keydown"])
  globalThis.addEventListener?.(gesture, wake, { capture: true, passive: true });

/**
 * Chromium stops the page until its audio process has started, which would spoil the first move.
 * Loading a sound, which is never played, starts that process in the background.
 */
export function prepareSound(): void {
  if (!soundOn.get() || context) return;
  void afterPaint().then(() => (primer ??= new Audio(silence)));
}

/** Plays a short sound. A browser without audio plays on in silence. */
export function playSound(name: keyof typeof TUNES): void {
  if (!soundOn.get() || typeof AudioContext === "undefined") return;
  // Opening the audio device is slow, so it waits until the move has been painted.
  void afterPaint().then(() => {
    context ??= new AudioContext();
    wake();
    for (const note of TUNES[name]) strike(context, note);
  });
}

function strike(audio: AudioContext, [frequency, start, length]: Note): void {
  const at = audio.currentTime + start;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.12, at + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.001, at + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(at);
  tone.stop(at + length);
}
