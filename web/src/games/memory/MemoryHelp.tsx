import { msg, t } from "@lingui/core/macro";
import { PENALTY_MS } from "../../engine/generated/memory.ts";
import { type Control, Help } from "../../play/Help.tsx";
import { say } from "../../ui/language/language.ts";

const INTRO = msg`Turn up two cards. A pair leaves the table, and a miss turns back. The score starts at 1000, and loses 10 for each move and 2 for each second.`;

const MATCH = msg`In Match all cards are face up, and the clock runs from the deal. Select two that go together, or select a card again to put it back. A miss adds ${{ seconds: PENALTY_MS / 1000 }} seconds.`;

const controls = (): Control[] => [
  { action: t`Flip`, pointer: t`Click or tap`, keys: ["Enter", t`Space`] },
  { action: t`Move`, pointer: t`Point`, keys: [t`Arrows`, "Home", "End"] },
  { action: t`Start anew`, pointer: t`New game`, keys: ["N", "F2"] },
];

export function MemoryHelp({ onClose }: { onClose: () => void }) {
  return <Help intro={`${say(INTRO)} ${say(MATCH)}`} controls={controls()} onClose={onClose} />;
}
