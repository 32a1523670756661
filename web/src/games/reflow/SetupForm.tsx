import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { LEVELS, type Level, PATH } from "../../engine/generated/reflow.ts";
import { useSignal, useStore } from "../../lib/store.ts";
import { useScreen } from "../../play/GameScreen.tsx";
import type { SetupFormProps } from "../../play/module.ts";
import { Choices } from "../../ui/controls/controls.tsx";
import { say } from "../../ui/language/language.ts";
import type { ReflowGame } from "./model.ts";
import { PathDialog } from "./PathDialog.tsx";
import { LEVEL_NAMES, openPuzzle, startLevel, usualSetup } from "./starting.ts";

export function SetupForm({ solo }: SetupFormProps<ReflowGame>) {
  const { showNotice } = useScreen();

  // A ribbon from the address is found to have no solution only as it is dealt.
  useSignal(solo.refusals, (refusal) => {
    if (refusal?.code === "unsolvable")
      void solo.start(usualSetup()).then(() => showNotice(refusal.message));
  });

  const [choosing, setChoosing] = useState(false);
  const { level, puzzle } = useStore(solo.current)?.setup ?? {};
  const levels = Object.entries(LEVELS).map(([level, { blocks }]) => ({
    value: level as Level,
    label: say(LEVEL_NAMES[level as Level]),
    detail: plural(blocks, { one: "# block", other: "# blocks" }),
  }));
  const path = {
    value: "path",
    label: puzzle ? t`Path ${puzzle}` : t`Path`,
    detail: plural({ count: PATH.length }, { one: "# puzzle", other: "# puzzles" }),
  } as const;

  return (
    <>
      <Choices<Level | "path" | undefined>
        label={t`Level`}
        choices={[path, ...levels]}
        chosen={puzzle ? "path" : level}
        onChoose={(chosen) =>
          chosen === "path" ? setChoosing(true) : chosen && startLevel(solo, chosen)
        }
      />
      {choosing && (
        <PathDialog
          onClose={() => setChoosing(false)}
          onChoose={(puzzle) => {
            setChoosing(false);
            void openPuzzle(solo, puzzle);
          }}
        />
      )}
    </>
  );
}
