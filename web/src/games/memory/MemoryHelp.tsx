import { msg, t } from "@lingui/core/macro";
import { type Control, Help } from "../../play/Help.tsx";
import { say } from "../../ui/language.ts";

const INTRO = msg`Turn up two cards. A pair leaves the table, and a miss turns back. The score starts at 1000, and loses 10 for each move and 2 for each second.`;

const controls = (): Control[] => [
  { action: t`Flip`, pointer: t`Click or tap`, keys: ["Enter", t`Space`] },
  { action: t`Move`, pointer: t`Point`, keys: [t`Arrows`, "Home", "End"] },
  { action: t`Start anew`, pointer: t`New game`, keys: ["N", "F2"] },
];

export function MemoryHelp({ onClose }: { onClose: () => void }) {
  return <Help intro={say(INTRO)} controls={controls()} onClose={onClose} />;
}
