import { useEffect, useEffectEvent } from "react";
import { plainDigits } from "../../lib/numbers.ts";
import { Preference } from "../../lib/preference.ts";

/** Speech input types letters by accident, so these can be switched off (WCAG 2.1.4). */
export const letterShortcuts = new Preference<boolean>("letter-shortcuts", true);

let keyWasPressed = false;

/** A touch screen is taken to have no keyboard, until a key is pressed outside a field. */
export const hasKeyboard = () => keyWasPressed || !matchMedia("(pointer: coarse)").matches;

type Key = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "isComposing" | "keyCode">;

/** What browsers report for a key that an input method has taken. */
const INPUT_METHOD_KEY = 229;

/** Safari ends a composition before it reports the Enter that ended it, so the code counts too. */
export const isComposing = (event: Key) => event.isComposing || event.keyCode === INPUT_METHOD_KEY;

/**
 * Names a key as "n", "Shift+n", "?" or "F2", whatever Caps Lock says. A letter of another script
 * is named by its place on the keyboard. A key that goes to an input method has no name.
 */
export function keyName(event: Key): string {
  if (isComposing(event)) return "";
  const isOtherScript = /^(?!\p{sc=Latin})[\p{L}\p{M}]/u.test(event.key);
  const byPlace = isOtherScript && /^Key(.)$/.exec(event.code)?.[1];
  const key = byPlace || plainDigits(event.key).replace("؟", "?");
  return /^[a-z]$/i.test(key) ? (event.shiftKey ? "Shift+" : "") + key.toLowerCase() : key;
}

function belongsToControl({ key, target }: KeyboardEvent): boolean {
  const within = (selector: string) => (target as Element).closest(selector) !== null;
  if (within('input:not([type="range"]), select, textarea, dialog')) return true;
  return key === "Enter" ? within("a, button") : key.startsWith("Arrow") && within("input");
}

/** Runs an action for each key, anywhere on the page unless the focused control has a use for it. */
export function useShortcuts(actions: Record<string, () => void>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    keyWasPressed ||= !(event.target as Element).matches?.("input, textarea");
    const name = keyName(event);
    const action = actions[name];
    if (!action || belongsToControl(event) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (/^(Shift\+)?.$/.test(name) && !letterShortcuts.get()) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
