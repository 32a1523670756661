import { type Control, Help } from "../../play/Help.tsx";
import { Button } from "../../ui/controls.tsx";
import { startLevel } from "./useReflow.ts";

const INTRO =
  "Pick the width at which the ribbon wraps. Three or more alike in a row or down a column pop. " +
  "A colour with fewer than three left crumbles, and the rest close up. Clear the ribbon in par, " +
  "the fewest moves possible.";

const CONTROLS: Control[] = [
  { action: "Try a width", pointer: "Drag the edge or the slider", keys: ["←", "→", "3 to 8"] },
  { action: "Pop", pointer: "Pop", keys: ["Enter", "P"] },
  { action: "Undo", pointer: "Undo", keys: ["U"] },
  { action: "Get a hint", pointer: "Hint", keys: ["H"] },
  { action: "Start anew", pointer: "New game", keys: ["N", "F2"] },
];

export function ReflowHelp({ onClose }: { onClose: () => void }) {
  function learn(): void {
    onClose();
    void startLevel("first");
  }
  return (
    <Help intro={INTRO} controls={CONTROLS} onClose={onClose}>
      <Button onClick={learn}>Play the first puzzle</Button>
    </Help>
  );
}
