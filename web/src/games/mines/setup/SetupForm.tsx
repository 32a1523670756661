import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import type { Refusal } from "../../../engine/generated/core.ts";
import type { Size } from "../../../engine/generated/mines.ts";
import { useSignal, useStore } from "../../../lib/store.ts";
import { useScreen } from "../../../play/GameScreen.tsx";
import type { SetupFormProps } from "../../../play/module.ts";
import { useShortcuts } from "../../../ui/access/shortcuts.ts";
import { type Choice, Choices, Select, Switch } from "../../../ui/controls/controls.tsx";
import { onDemand } from "../../../ui/page/onDemand.tsx";
import { useArrangement } from "../board/arrangement.ts";
import { forgetCellSize } from "../board/camera.ts";
import type { MinesGame } from "../model.ts";
import { SetupButton, setupOpen } from "./SetupButton.tsx";
import { SupermanSwitch } from "./SupermanSwitch.tsx";
import { NAMED_LEVELS, nameOf, sizeOf, useLevel } from "./screenLevels.ts";
import type { AskedSize } from "./sizes.ts";
import {
  nextVariant,
  retryBoard,
  startGame,
  switchedTo,
  switchVariant,
  undoLoss,
  type Variant,
} from "./starting.ts";

const Dialog = onDemand(async () => ({
  default: (await import("../../../ui/controls/Dialog.tsx")).Dialog,
}));
const NoBoardDialog = onDemand(() => import("./NoBoardDialog.tsx"));
const CustomDialog = onDemand(() => import("./CustomDialog.tsx"));

const sizeText = ({ width, height }: Size) => `${width}×${height}`;

const fold = () => setupOpen.set(false);

export function SetupForm({ solo, model }: SetupFormProps<MinesGame>) {
  const [dialog, setDialog] = useState<"custom" | Refusal | null>(null);
  const closeDialog = () => setDialog(null);
  const { size } = model;
  const level = useLevel(size);
  const { phone, tight } = useArrangement(size);
  const open = useStore(setupOpen);
  // It must not spring open when the screen is next as small.
  useEffect(() => (phone ? fold : undefined), [phone]);
  const { showNotice } = useScreen();
  const start = (asked: AskedSize, change?: Partial<Variant>) => startGame(solo, asked, change);
  // The next game's variant depends on these three.
  useStore(solo.current);
  useStore(solo.save);
  useStore(switchedTo);
  const variant = nextVariant(solo);
  const change = (part: Partial<Variant>) =>
    showNotice(
      switchVariant(solo, part) ? t`That applies from the next game. This one goes on.` : "",
    );
  useShortcuts({ "Shift+n": () => retryBoard(solo), u: () => undoLoss(solo) });
  useSignal(solo.refusals, (refusal) => refusal?.code === "no-fair-board" && setDialog(refusal));

  const choices: Choice<typeof level>[] = [
    ...NAMED_LEVELS.map((value) => ({
      value,
      label: nameOf(value),
      detail: sizeText(value === level ? size : sizeOf(value)),
    })),
    { value: "custom", label: t`Custom`, detail: level === "custom" ? sizeText(size) : undefined },
  ];

  const superman = <SupermanSwitch client={solo} on={model.standing.superman} />;
  // A tight screen has no room for this row, and has the button among its counters.
  const hasRow = phone && !tight;

  const form = (
    <>
      <Choices
        label={t`Level`}
        choices={choices}
        chosen={level}
        onChoose={(value) => {
          fold();
          // An earlier zoom would leave the cells small, or make the board scroll.
          if (value === "fit") forgetCellSize();
          if (value === "custom") setDialog(value);
          else start(sizeOf(value));
        }}
      />
      <div className="switches">
        <Select
          label={t`No-guess`}
          options={{ false: t`Off`, true: t`On`, hard: t`Hard` }}
          value={`${variant.noGuess}`}
          onChange={(value) => change({ noGuess: value === "hard" ? value : value === "true" })}
        />
        <Switch
          label={t`Classic rules`}
          on={variant.classic}
          onChange={(classic) => change({ classic })}
        />
        {!hasRow && superman}
      </div>
    </>
  );

  return (
    <>
      {!phone && form}
      {hasRow && (
        <div className="folded-setup">
          <SetupButton size={size} />
          {superman}
        </div>
      )}
      {phone && open && (
        <Dialog title={t`Level and rules`} onClose={fold}>
          {form}
        </Dialog>
      )}
      {dialog === "custom" && <CustomDialog size={size} onStart={start} onClose={closeDialog} />}
      {dialog && dialog !== "custom" && (
        <NoBoardDialog
          size={size}
          hardRefusal={solo.current.get()?.setup?.hard ? dialog : null}
          onStart={start}
          onClose={closeDialog}
        />
      )}
    </>
  );
}
