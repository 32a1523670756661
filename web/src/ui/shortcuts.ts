import { useEffect, useEffectEvent } from "react";
import { Preference } from "../lib/preference.ts";

/** Speech input types letters by accident, so these can be switched off (WCAG 2.1.4). */
export const letterShortcuts = new Preference<boolean>("letter-shortcuts", true);

/** Names a key as "n", "Shift+n", "?" or "F2", whatever Caps Lock says. */
export function keyName(event: Pick<KeyboardEvent, "key" | "shiftKey">): string {
  if (/^[a-z]$/i.test(event.key)) return (event.shiftKey ? "Shift+" : "") + event.key.toLowerCase();
  return event.key;
}

function belongsToControl({ key, target }: KeyboardEvent): boolean {
  const within = (selector: string) => (target as Element).closest(selector) !== null;
  if (within('input:not([type="range"]), select, textarea, dialog')) return true;
  return key === "Enter" ? within("a, button") : key.startsWith("Arrow") && within("input");
}

/** Runs an action for each key, anywhere on the page unless the focused control has a use for it. */
export function useShortcuts(actions: Record<string, () => void>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[keyName(event)];
    if (!action || belongsToControl(event) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (event.key.length === 1 && !letterShortcuts.get()) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
