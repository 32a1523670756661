import { t } from "@lingui/core/macro";
import { PASS_PERCENT } from "../../engine/generated/write.ts";
import { type Control, Help } from "../../play/Help.tsx";
import type { HelpProps } from "../../play/module.ts";
import { numeral } from "../../ui/language/words.ts";
import type { WriteGame } from "./model.ts";

const controls = (): Control[] => [
  { action: t`Check your answer`, pointer: t`Check`, keys: ["Enter"] },
  { action: t`Go to the next question`, pointer: t`Continue`, keys: ["Enter"] },
  { action: t`Choose among four`, pointer: t`Click or tap`, keys: ["1", "2", "3", "4"] },
];

export function WriteHelp({ onClose }: HelpProps<WriteGame>) {
  const share = numeral(PASS_PERCENT / 100, { style: "percent" });
  return (
    <Help
      intro={t`Type the other side of each card. A word that you miss, or get nearly right, comes back until it is right. By ear, you type the word that you hear. A test asks each word once and marks them all at the end; ${share} wins.`}
      controls={controls()}
      onClose={onClose}
    />
  );
}
