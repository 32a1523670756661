import { t } from "@lingui/core/macro";
import type { Refusal } from "../../engine/generated/core.ts";
import { MAX_SIDE, type Size } from "../../engine/generated/mines.ts";
import { StartDialog } from "../../play/StartDialog.tsx";
import { Field } from "../../ui/controls.tsx";
import { type AskedSize, canPreview, readSize } from "./sizes.ts";

type CustomDialogProps = {
  size: Size;
  onStart: (size: AskedSize) => Promise<Refusal | null>;
  onClose: () => void;
};

export function CustomDialog({ size, onStart, onClose }: CustomDialogProps) {
  async function start(fields: FormData) {
    const asked = readSize(fields, size);
    const answer = onStart(asked);
    // A board that can be drawn at once need not wait for the engine.
    return canPreview(asked) ? null : answer;
  }

  const sides = t`${{ min: 1 }} to ${{ max: MAX_SIDE }}`;
  const field = (name: keyof Size) => ({
    name,
    defaultValue: size[name],
    inputMode: "numeric" as const,
  });
  return (
    <StartDialog title={t`Custom board`} onStart={start} onClose={onClose}>
      <div className="field-row">
        <Field label={t`Width`} hint={sides} data-first-focus {...field("width")} />
        <Field label={t`Height`} hint={sides} {...field("height")} />
        <Field label={t`Mines`} hint={t`Fewer than the cells`} {...field("mines")} />
      </div>
    </StartDialog>
  );
}
