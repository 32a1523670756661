import { msg, t } from "@lingui/core/macro";
import { type Control, Help } from "../../play/Help.tsx";
import type { HelpProps } from "../../play/module.ts";
import { say } from "../../ui/language/language.ts";
import type { MinesGame } from "./model.ts";
import { RulesExplained } from "./setup/RulesExplained.tsx";

const INTRO = msg`A number counts the mines in the eight cells around it. Open every safe cell, or flag every mine, to win. A no-guess board can be cleared by logic alone. Superman, hints, odds and the bot mark the game as assisted.`;

const GESTURES = msg`Tap a cell to open it, and hold it to place a flag. Tap a number whose flags are placed to open its other neighbours. Drag to move the board, and pinch to zoom.`;

const controls = (): Control[] => [
  { action: t`Open`, pointer: t`Click or tap`, keys: ["Enter", t`Space`] },
  {
    action: t`Flag`,
    pointer: t`Right click, Shift + click, long press, or tap in flag mode`,
    keys: ["F", "Shift+Enter"],
  },
  {
    action: t`Chord`,
    pointer: t`Click, middle click or both buttons on a number whose flags are placed`,
    keys: ["Enter", t`Space`],
  },
  {
    action: t`Move`,
    pointer: t`Scroll, use the map, or drag. With a mouse, hold the button a moment and drag past two cells: a quick slide is a click.`,
    keys: [t`Arrows`, "Home", "End"],
  },
  { action: t`Move ten rows`, pointer: t`Scroll`, keys: ["Page Up", "Page Down"] },
  { action: t`Move ten columns`, pointer: t`Shift + scroll`, keys: [t`Shift+Page keys`] },
  { action: t`Go to a corner`, pointer: t`Use the map`, keys: ["Ctrl+Home", "Ctrl+End"] },
  { action: t`Zoom, fit`, pointer: t`Pinch, or Ctrl + scroll`, keys: ["+", "−", "0"] },
  { action: t`Get a hint, then its answer`, pointer: t`Hint`, keys: ["H"] },
  { action: t`Show the odds`, pointer: t`Odds`, keys: ["O"] },
  { action: t`Start anew`, pointer: t`New game`, keys: ["N", "F2"] },
  { action: t`Practise this board`, pointer: t`Retry board`, keys: ["Shift+N"] },
];

export default function MinesHelp({ onClose, onSettings }: HelpProps<MinesGame>) {
  return (
    <Help
      intro={say(INTRO)}
      controls={controls()}
      gestures={say(GESTURES)}
      onClose={onClose}
      onSettings={onSettings}
    >
      <RulesExplained />
    </Help>
  );
}
