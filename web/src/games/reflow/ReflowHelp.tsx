import { msg, t } from "@lingui/core/macro";
import { type Control, Help } from "../../play/Help.tsx";
import type { HelpProps } from "../../play/module.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { say } from "../../ui/language/language.ts";
import type { ReflowGame } from "./model.ts";
import { startLevel } from "./starting.ts";

const INTRO = msg`Pick the width at which the ribbon wraps. Three or more alike in a row or down a column pop. A colour with fewer than three left crumbles, and the rest close up. Clear the ribbon in par, the fewest moves possible.`;

const controls = (): Control[] => [
  {
    action: t`Try a width`,
    pointer: t`Drag the ribbon or the slider`,
    keys: ["←", "→", t`3 to 8`],
  },
  { action: t`Try the move after it`, pointer: t`Look ahead`, keys: ["L"] },
  { action: t`Pop`, pointer: t`Pop`, keys: ["Enter", "P"] },
  { action: t`Undo`, pointer: t`Undo`, keys: ["U"] },
  { action: t`Get a hint`, pointer: t`Hint`, keys: ["H"] },
  { action: t`Start anew`, pointer: t`New game`, keys: ["N", "F2"] },
];

export function ReflowHelp({ solo, onClose }: HelpProps<ReflowGame>) {
  function learn(): void {
    onClose();
    startLevel(solo, "first");
  }
  return (
    <Help intro={say(INTRO)} controls={controls()} onClose={onClose}>
      <Button onClick={learn}>{t`Play the first puzzle`}</Button>
    </Help>
  );
}
