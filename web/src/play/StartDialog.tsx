import { t } from "@lingui/core/macro";
import type { ReactNode, SubmitEvent } from "react";
import type { Refusal } from "../engine/generated/core.ts";
import { Button } from "../ui/controls/controls.tsx";
import { Dialog } from "../ui/controls/Dialog.tsx";
import { useNotice } from "../ui/controls/notice.tsx";

type StartDialogProps = {
  title: string;
  onStart: (fields: FormData) => Promise<Refusal | null>;
  onClose: () => void;
  children: ReactNode;
};

/** A form that starts a game. It stays open, with the reason, if the rules refuse the setup. */
export function StartDialog({ title, onStart, onClose, children }: StartDialogProps) {
  const [problem, showProblem] = useNotice();

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const refusal = await onStart(new FormData(event.currentTarget));
    if (refusal) showProblem(refusal.message);
    else onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        {children}
        {problem}
        <Button type="submit" primary>
          {t`Start`}
        </Button>
      </form>
    </Dialog>
  );
}
