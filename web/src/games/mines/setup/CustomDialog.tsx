import { t } from "@lingui/core/macro";
import type { Refusal } from "../../../engine/generated/core.ts";
import { MAX_SIDE, type Size } from "../../../engine/generated/mines.ts";
import { StartDialog } from "../../../play/StartDialog.tsx";
import { Field } from "../../../ui/controls/controls.tsx";
import { type AskedSize, readSize } from "./sizes.ts";

type CustomDialogProps = {
  size: Size;
  onStart: (size: AskedSize) => Promise<Refusal | null>;
  onClose: () => void;
};

export default function CustomDialog({ size, onStart, onClose }: CustomDialogProps) {
  const sides = t`1 to ${{ most: MAX_SIDE }}`;
  const field = (name: keyof Size) => ({
    name,
    defaultValue: size[name],
    inputMode: "numeric" as const,
  });
  return (
    <StartDialog
      title={t`Custom board`}
      onStart={(fields) => onStart(readSize(fields, size))}
      onClose={onClose}
    >
      <div className="field-row">
        <Field label={t`Width`} hint={sides} data-first-focus {...field("width")} />
        <Field label={t`Height`} hint={sides} {...field("height")} />
        <Field label={t`Mines`} hint={t`Fewer than the cells`} {...field("mines")} />
      </div>
    </StartDialog>
  );
}
