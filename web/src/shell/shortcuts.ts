import { useEffect, useEffectEvent } from "react";
import { Preference } from "../storage/preference.ts";

/** Speech input types letters by accident, so these can be switched off (WCAG 2.1.4). */
export const letterShortcuts = new Preference<boolean>("letter-shortcuts", true);

/** Names a key as "n", "Shift+n", "?" or "F2", whatever Caps Lock says. */
export function keyName(event: Pick<KeyboardEvent, "key" | "shiftKey">): string {
  if (/^[a-z]$/i.test(event.key)) return (event.shiftKey ? "Shift+" : "") + event.key.toLowerCase();
  return event.key;
}

/** Runs an action for each key, anywhere on the page but in a field or a dialog. */
export function useShortcuts(actions: Record<string, () => void>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[keyName(event)];
    const typing = (event.target as Element).closest("input, select, textarea, dialog");
    if (!action || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.length === 1 && !letterShortcuts.get()) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
