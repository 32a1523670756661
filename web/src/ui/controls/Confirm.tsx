import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Button } from "./controls.tsx";
import { Dialog } from "./Dialog.tsx";
import { dropSecondClick } from "./doubleClick.ts";

type Props = {
  title: string;
  /** The button that goes ahead. */
  action: string;
  onConfirm(): unknown;
  onClose(): void;
  /** Says what will be lost. */
  children: ReactNode;
};

/** The question before something that cannot be undone. A stray Enter answers no. */
export function Confirm({ title, action, onConfirm, onClose, children }: Props) {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="cluster" onClickCapture={dropSecondClick}>
        <Button data-first-focus onClick={onClose}>{t`Cancel`}</Button>
        <Button primary onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
