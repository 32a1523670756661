import "./dialog.css";
import { t } from "@lingui/core/macro";
import { X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { announce, DialogAnnouncer } from "../access/announcer.tsx";
import { IconButton } from "./controls.tsx";

type DialogProps = { title: string; wide?: boolean; onClose: () => void; children: ReactNode };

const TAB_STOPS = ":is(a[href], button, input, select, textarea, summary):not(:disabled)";

/** A modal dialog, open for as long as it is rendered. It holds the focus and gives it back. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const pressedOutside = useRef(false);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-first-focus]")?.focus();
    // Closing it before it leaves the page is what returns the focus.
    return () => element?.close();
  }, []);

  function dismiss(): void {
    // Orca does not say where the focus returns to, so the key would seem to do nothing.
    announce(t`Dialog closed.`);
    onClose();
  }

  return (
    <dialog
      ref={dialog}
      className={wide ? "wide" : undefined}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A file input's cancel event bubbles up to here too.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        dismiss();
      }}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      // Were it closed any sooner, a tap's click would go to whatever lies beneath.
      // The second half of a double click on its opener must not close it again.
      onClick={({ target, detail }) =>
        pressedOutside.current && target === dialog.current && detail < 2 && onClose()
      }
      onKeyDown={keepTabInside}
    >
      <div className="dialog-body stack">
        <div className="dialog-head">
          <h2 id={heading}>{title}</h2>
          <IconButton icon={X} label={t`Close`} onClick={dismiss} />
        </div>
        {children}
      </div>
      <DialogAnnouncer />
    </dialog>
  );
}

/** What a closed `details` holds may still have a box. */
const isShown = (stop: HTMLElement) =>
  stop.getClientRects().length > 0 && !stop.closest("details:not([open]) > :not(summary)");

/** Left alone, Tab would leave a modal dialog for the browser's own controls. */
function keepTabInside(event: KeyboardEvent<HTMLDialogElement>): void {
  if (event.key !== "Tab") return;
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>(TAB_STOPS)].filter(isShown);
  if (event.shiftKey) stops.reverse();
  if (document.activeElement !== stops.at(-1)) return;
  event.preventDefault();
  stops[0]?.focus();
}
