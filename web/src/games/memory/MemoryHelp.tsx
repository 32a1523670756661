import { type Control, Help } from "../../play/Help.tsx";

const INTRO =
  "Turn up two cards. A pair leaves the table, and a miss turns back. The score starts at 1000, " +
  "and loses 10 for each move and 2 for each second.";

const CONTROLS: Control[] = [
  { action: "Flip", pointer: "Click or tap", keys: ["Enter", "Space"] },
  { action: "Move", pointer: "Point", keys: ["Arrows", "Home", "End"] },
  { action: "Start anew", pointer: "New game", keys: ["N", "F2"] },
];

export function MemoryHelp({ onClose }: { onClose: () => void }) {
  return <Help intro={INTRO} controls={CONTROLS} onClose={onClose} />;
}
