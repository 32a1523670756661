import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/controls/controls.tsx";
import { Dialog } from "../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../ui/controls/doubleClick.ts";
import { useAttempt } from "../ui/controls/useAttempt.ts";
import { inWords } from "./problems.ts";

type AskingProps = {
  label: string;
  /** If it gives a warning, it has done nothing, and the question is put again. */
  action: (wasWarned: boolean) => Promise<unknown>;
  /** What will happen. */
  children: ReactNode;
};

/** A button that asks before it does what cannot be undone. */
export function Asking({ label, ...question }: AskingProps) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button
        onClick={(event) => {
          dropSecondClick(event);
          setAsking(true);
        }}
      >
        {label}
      </Button>
      {isAsking && <Question label={label} {...question} onClose={() => setAsking(false)} />}
    </>
  );
}

function Question({ label, action, children, onClose }: AskingProps & { onClose: () => void }) {
  const { attempt, busy, problem } = useAttempt();
  const [warning, setWarning] = useState("");

  async function goOn(): Promise<void> {
    const outcome = await inWords(action(warning !== ""));
    if (typeof outcome === "string") setWarning(outcome);
    else onClose();
  }

  return (
    <Dialog title={label} onClose={onClose}>
      <p>{children}</p>
      {warning && (
        <p className="problem" role="alert">
          {warning}
        </p>
      )}
      {problem}
      <div className="cluster" onClickCapture={dropSecondClick}>
        {/* A new button, so that a second Enter cannot pass the warning. */}
        <Button key={warning} primary aria-disabled={busy} onClick={() => attempt(goOn)}>
          {warning ? t`Go on anyway` : label}
        </Button>
        <Button data-first-focus onClick={onClose}>{t`Cancel`}</Button>
      </div>
    </Dialog>
  );
}
