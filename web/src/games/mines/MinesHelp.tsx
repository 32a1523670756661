import { useStore } from "../../lib/store.ts";
import { type Control, Help } from "../../play/Help.tsx";
import { Switch } from "../../ui/controls.tsx";
import { chording } from "./usePlay.ts";

const INTRO =
  "A number counts the mines in the eight cells around it. Open every safe cell, or flag every " +
  "mine, to win. A no-guess board can be cleared by logic alone. Superman, hints, odds and the " +
  "bot mark the game as assisted.";

const CONTROLS: Control[] = [
  { action: "Open", pointer: "Click or tap", keys: ["Enter", "Space"] },
  {
    action: "Flag",
    pointer: "Right click, Shift + click, long press, or tap in flag mode",
    keys: ["F", "Shift+Enter"],
  },
  {
    action: "Chord",
    pointer: "Click, middle click or both buttons on a number whose flags are placed",
    keys: ["Enter", "Space"],
  },
  { action: "Move", pointer: "Scroll, drag, or use the map", keys: ["Arrows", "Home", "End"] },
  { action: "Move ten rows", pointer: "Scroll", keys: ["Page Up", "Page Down"] },
  { action: "Move ten columns", pointer: "Shift + scroll", keys: ["Shift+Page keys"] },
  { action: "Go to a corner", pointer: "Use the map", keys: ["Ctrl+Home", "Ctrl+End"] },
  { action: "Zoom, fit", pointer: "Pinch, or Ctrl + scroll", keys: ["+", "−", "0"] },
  { action: "Get a hint, then its answer", pointer: "Hint", keys: ["H"] },
  { action: "Show the odds", pointer: "Odds", keys: ["O"] },
  { action: "Start anew", pointer: "New game", keys: ["N", "F2"] },
  { action: "Practise this board", pointer: "Retry board", keys: ["Shift+N"] },
];

export function MinesHelp({ onClose }: { onClose: () => void }) {
  return (
    <Help intro={INTRO} controls={CONTROLS} onClose={onClose}>
      <Switch
        label="Chording"
        hint="A number with all its flags opens its other neighbours."
        on={useStore(chording)}
        onChange={(on) => chording.set(on)}
      />
    </Help>
  );
}
