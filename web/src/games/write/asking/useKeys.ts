import { useEffect, useEffectEvent, useRef } from "react";
import { focusBoard } from "../../../ui/access/focus.ts";
import { isComposing } from "../../../ui/access/shortcuts.ts";

/** A second Enter within this time was part of the first. */
const DOUBLE_PRESS_MS = 300;

/**
 * Keeps a slip of the fingers from costing anything. `mustBeRead` is true while the page shows
 * something that the next Enter takes away, such as a correction.
 */
export function useKeys(playable: boolean, mustBeRead: boolean): void {
  const lastEnter = useRef(-Infinity);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as Element;
    if (!playable || target.closest("dialog, select")) return;
    if (event.key === "Enter") {
      const wouldGoOn = mustBeRead && target.closest(".write-sheet");
      const isDoubled = wouldGoOn && event.timeStamp - lastEnter.current < DOUBLE_PRESS_MS;
      // The Enter that picks an input method's candidate is not the learner's.
      if (event.repeat || isDoubled || isComposing(event)) event.preventDefault();
      else lastEnter.current = event.timeStamp;
    } else if (/^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
      // Wherever the focus is, a letter belongs to an answer, and N must not start a new game.
      event.stopPropagation();
      focusBoard();
    }
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, []);
}
