import type { GameModule } from "../../play/module.ts";
import { modelling, preview, type WriteGame } from "./model.ts";
import { recordOwnGame, recordTest } from "./recording.ts";
import { levelName } from "./setup/levels.ts";
import { SetupForm } from "./setup/SetupForm.tsx";
import { followAddress, newGame, usualSetup } from "./setup/starting.ts";
import { WriteHelp } from "./WriteHelp.tsx";
import { WriteView } from "./WriteView.tsx";

export const module: GameModule<WriteGame> = {
  modelling,
  preview,
  View: WriteView,
  Help: WriteHelp,
  SetupForm,
  usualSetup,
  newGame,
  followAddress,
  levelName,
  isRoutine: (code) => code === "not-now",
  onCounted: recordTest,
  onRoomGame: recordOwnGame,
};
