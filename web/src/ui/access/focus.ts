import { useEffect } from "react";

const BOARD = '.game-stage [tabindex="0"]';

/** The route that the page was loaded on, where the focus is left alone. Null once it is left. */
let firstRoute: string | null | undefined;

/** A followed link is gone with its page, so the focus needs a new home. */
export function useFocusOnArrival(route: string): void {
  useEffect(() => {
    if (firstRoute === undefined) firstRoute = route;
    if (firstRoute === route) return;
    firstRoute = null;
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }, [route]);
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>(BOARD)?.focus({ preventScroll: true });
}

/** After a click on any button around a game, the next key goes to the board and not to it. */
export function useBoardKeepsKeys(playing: boolean): void {
  useEffect(() => {
    if (!playing) return;
    function onClick({ detail, target }: MouseEvent): void {
      // A click made by the keyboard has a `detail` of 0, and leaves the focus alone. This runs
      // before the button's own handler, so a dialog that it opens returns the focus to the board.
      const button = detail > 0 && (target as Element).closest("button");
      if (button && !button.closest("dialog, fieldset:has([tabindex])")) focusBoard();
    }
    addEventListener("click", onClick, true);
    return () => removeEventListener("click", onClick, true);
  }, [playing]);
}

/**
 * A button that goes once it is used (Retry, Start, Resume) would drop the focus on the body. This
 * hands it to the open dialog, else the board, else the page.
 */
export function rescueFocus(root: HTMLElement): void {
  let focused: Element | null = null;
  root.addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    for (const home of ["dialog[open] button", BOARD, "main"]) {
      if (document.activeElement !== document.body) return;
      root.querySelector<HTMLElement>(home)?.focus({ preventScroll: true });
    }
  }).observe(root, { childList: true, subtree: true });
}
