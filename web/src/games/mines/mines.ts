import { callTool } from "../../engine/tools.ts";
import type { GameModule } from "../../play/module.ts";
import { onDemand } from "../../ui/page/onDemand.tsx";
import { intentOf } from "./intents.ts";
import { MinesView } from "./MinesView.tsx";
import { coveredBoard, type MinesGame, modelling } from "./model.ts";
import { levelName } from "./setup/levels.ts";
import { SetupForm } from "./setup/SetupForm.tsx";
import { canPreview } from "./setup/sizes.ts";
import { followAddress, newGame, usualSetup } from "./setup/starting.ts";

const RoomOptionsForm = onDemand(() => import("./setup/RoomOptionsForm.tsx"));
const MinesHelp = onDemand(() => import("./MinesHelp.tsx"));

const ROUTINE_REFUSALS = [
  "game-over",
  "no-change",
  "off-board",
  "already-open",
  "flagged",
  "not-open",
  "flags-differ",
  "no-fair-board",
];

export const module: GameModule<MinesGame> = {
  modelling,
  intentOf,
  View: MinesView,
  Help: MinesHelp,
  Settings: onDemand(() => import("./setup/MinesSettings.tsx")),
  SetupForm,
  RoomOptionsForm,
  MoreTools: onDemand(() => import("./position/PositionTools.tsx")),
  usualSetup,
  newGame,
  followAddress,
  levelName,
  givenUpWithin: 2,
  keepsLoss: true,
  preview({ width, height, mines, no_guess = false, deal }) {
    const size = { width, height, mines };
    if (!canPreview(size)) return null;
    const board = coveredBoard(size, no_guess);
    // Where the mines are laid already, only the ringed cell is safe for an early click.
    if (deal) board.standing.start = [deal.start[0], deal.start[1]];
    return board;
  },
  isRoutine: (code) => ROUTINE_REFUSALS.includes(code),
  timeline: (record) => callTool("mines-timeline", record),
  mistakesPage: "/learn?mistakes=replay",
};
