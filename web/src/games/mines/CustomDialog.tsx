import type { SubmitEvent } from "react";
import type { Refusal } from "../../engine/generated/core.ts";
import { MAX_SIDE, type Size } from "../../engine/generated/mines.ts";
import { Field } from "../../shell/controls.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { useNotice } from "../../shell/notice.tsx";
import { type AskedSize, canPreview, readSize } from "./sizes.ts";

type CustomDialogProps = {
  size: Size;
  onStart: (size: AskedSize) => Promise<Refusal | null>;
  onClose: () => void;
};

export function CustomDialog({ size, onStart, onClose }: CustomDialogProps) {
  const [problem, showProblem] = useNotice();

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const asked = readSize(new FormData(event.currentTarget), size);
    const answer = onStart(asked);
    // A board that can be drawn at once need not wait for the engine.
    const refusal = canPreview(asked) ? null : await answer;
    if (refusal) showProblem(refusal.message);
    else onClose();
  }

  const field = (name: keyof Size) => ({
    name,
    defaultValue: size[name],
    inputMode: "numeric" as const,
  });
  return (
    <Dialog title="Custom board" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <div className="field-row">
          <Field label="Width" hint={`1 to ${MAX_SIDE}`} data-first-focus {...field("width")} />
          <Field label="Height" hint={`1 to ${MAX_SIDE}`} {...field("height")} />
          <Field label="Mines" hint="Fewer than the cells" {...field("mines")} />
        </div>
        {problem}
        <button type="submit" className="button primary">
          Start
        </button>
      </form>
    </Dialog>
  );
}
