import { t } from "@lingui/core/macro";
import type { GameModule } from "../../play/module.ts";
import { say } from "../../ui/language.ts";
import { modelling, type ReflowGame, UNDEALT } from "./model.ts";
import { ReflowHelp } from "./ReflowHelp.tsx";
import { ReflowView } from "./ReflowView.tsx";
import { SetupForm } from "./SetupForm.tsx";
import { followAddress, isLevel, LEVEL_NAMES, newGame, taught, usualSetup } from "./starting.ts";

export const module: GameModule<ReflowGame> = {
  modelling,
  View: ReflowView,
  Help: ReflowHelp,
  SetupForm,
  usualSetup,
  newGame,
  followAddress,
  levelName: ({ level }) => (isLevel(level) ? say(LEVEL_NAMES[level]) : t`Your own ribbon`),
  preview: ({ level }) => (isLevel(level) ? UNDEALT : null),
  onCounted: () => taught.set(true),
};
