import type { ReactNode } from "react";
import { Button } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { useAttempt } from "../../ui/controls/useAttempt.ts";

type FormProps = {
  /** The button that sends it. */
  action: string;
  onSubmit(): Promise<unknown>;
  children: ReactNode;
};

/** A form that is sent once at a time, and shows why it failed. `inline` is for one short field. */
export function Form({ action, inline, onSubmit, children }: FormProps & { inline?: boolean }) {
  const { attempt, busy, problem } = useAttempt();
  return (
    <form
      className={inline ? "inline-form" : "stack"}
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(onSubmit);
      }}
    >
      {children}
      {problem}
      <Button primary={!inline} type="submit" aria-disabled={busy} onClickCapture={dropSecondClick}>
        {action}
      </Button>
    </form>
  );
}

export function FormDialog(props: FormProps & { title: string; onClose(): void }) {
  const { title, onClose, ...form } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...form} />
    </Dialog>
  );
}
