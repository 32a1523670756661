import { stockText } from "../../deck/faces/cardNames.ts";
import { recordRoomGame, recordSoloGame } from "../../deck/progress/recording.ts";
import type { View } from "../../engine/generated/memory.ts";
import type { GameModule } from "../../play/module.ts";
import { MemoryHelp } from "./MemoryHelp.tsx";
import { MemoryView } from "./MemoryView.tsx";
import { faceDownTable, type MemoryGame, modelling } from "./model.ts";
import { levelName } from "./setup/levels.ts";
import { RoomOptionsForm } from "./setup/RoomOptionsForm.tsx";
import { SetupForm } from "./setup/SetupForm.tsx";
import { PLAIN } from "./setup/settings.ts";
import { followAddress, isSureToStart, newGame, usualSetup } from "./setup/starting.ts";
import { intentOf } from "./table/useFlip.ts";

/** Of several people at one screen, the first is taken to be the one whose deck it is. */
const recallOf = ({ standing }: View, seat: number) =>
  standing.tallies
    .find(({ player }) => player.kind === "person" && player.seat === seat)
    ?.recall.map((one) => one && (one === "knew" ? "matched" : "confused")) ?? [];

export const module: GameModule<MemoryGame> = {
  modelling,
  intentOf,
  View: MemoryView,
  Help: MemoryHelp,
  SetupForm,
  RoomOptionsForm,
  usualSetup,
  newGame,
  followAddress,
  levelName,
  missedName: stockText,
  onRoomGame: (game) => recordRoomGame(game, recallOf(game.view as View, game.seat)),
  preview: (setup) =>
    isSureToStart(setup.pairs, setup.players) ? faceDownTable({ ...PLAIN, ...setup }) : null,
  isRoutine: (code) => !["bad-setup", "malformed", "internal-error", "engine-lost"].includes(code),
  onCounted: (game, view) => void recordSoloGame(game, recallOf(view, 0)),
};
