import { t } from "@lingui/core/macro";
import type { Setup } from "../../engine/generated/reflow.ts";
import type { GameModule } from "../../play/module.ts";
import { say } from "../../ui/language/language.ts";
import { modelling, type ReflowGame, UNDEALT } from "./model.ts";
import { isPuzzle, markPuzzle } from "./path.ts";
import { ReflowHelp } from "./ReflowHelp.tsx";
import { ReflowView } from "./ReflowView.tsx";
import { SetupForm } from "./SetupForm.tsx";
import { followAddress, isLevel, LEVEL_NAMES, newGame, taught, usualSetup } from "./starting.ts";
import { intentOf } from "./usePlay.ts";

export const module: GameModule<ReflowGame> = {
  modelling,
  intentOf,
  View: ReflowView,
  Help: ReflowHelp,
  SetupForm,
  usualSetup,
  newGame,
  followAddress,
  levelName({ level }) {
    if (level === "path") return t`The path`;
    return isLevel(level) ? say(LEVEL_NAMES[level]) : t`Your own ribbon`;
  },
  preview: ({ level, puzzle = 0 }) => (isLevel(level) || isPuzzle(puzzle) ? UNDEALT : null),
  onCounted({ record }, { standing }) {
    taught.set(true);
    const { puzzle } = record.setup as Setup;
    if (puzzle) markPuzzle(puzzle, standing);
  },
};
