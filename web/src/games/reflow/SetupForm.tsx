import { plural, t } from "@lingui/core/macro";
import { LEVELS, type Level } from "../../engine/generated/reflow.ts";
import { useSignal, useStore } from "../../lib/store.ts";
import { useScreen } from "../../play/GameScreen.tsx";
import type { SetupFormProps } from "../../play/module.ts";
import { Choices } from "../../ui/controls.tsx";
import { say } from "../../ui/language.ts";
import type { ReflowGame } from "./model.ts";
import { LEVEL_NAMES, startLevel, usualSetup } from "./starting.ts";

export function SetupForm({ solo }: SetupFormProps<ReflowGame>) {
  const { showNotice } = useScreen();

  // A ribbon from the address is found to have no solution only as it is dealt.
  useSignal(solo.refusals, (refusal) => {
    if (refusal?.code === "unsolvable")
      void solo.start(usualSetup()).then(() => showNotice(refusal.message));
  });

  return (
    <Choices
      label={t`Level`}
      choices={Object.entries(LEVELS).map(([level, { blocks }]) => ({
        value: level as Level | undefined,
        label: say(LEVEL_NAMES[level as Level]),
        detail: plural(blocks, { one: "# block", other: "# blocks" }),
      }))}
      chosen={useStore(solo.current)?.setup.level}
      onChoose={(level) => level && startLevel(solo, level)}
    />
  );
}
