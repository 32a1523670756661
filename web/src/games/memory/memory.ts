import { stockText } from "../../deck/faces/cardNames.ts";
import type { GameModule } from "../../play/module.ts";
import { MemoryHelp } from "./MemoryHelp.tsx";
import { MemoryView } from "./MemoryView.tsx";
import { faceDownTable, type MemoryGame, modelling } from "./model.ts";
import { keepBests, lastBettered, mergeBests } from "./results/bests.ts";
import { levelName } from "./setup/levels.ts";
import { RoomOptionsForm } from "./setup/RoomOptionsForm.tsx";
import { SetupForm } from "./setup/SetupForm.tsx";
import { PLAIN } from "./setup/settings.ts";
import {
  bestsOf,
  choiceOf,
  followAddress,
  isSureToStart,
  newGame,
  usualSetup,
} from "./setup/starting.ts";
import { lessonSetup, recordRoomGame } from "./study/lessons.ts";
import { finishRound } from "./study/study.ts";
import { intentOf } from "./table/useFlip.ts";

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
  lessonSetup,
  missedName: stockText,
  onRoomGame: recordRoomGame,
  preview: (setup) =>
    isSureToStart(setup.pairs, setup.players) ? faceDownTable({ ...PLAIN, ...setup }) : null,
  isPrivate: (setup) => setup?.deck !== undefined,
  isRoutine: (code) => !["bad-setup", "malformed", "internal-error", "engine-lost"].includes(code),
  onCounted({ save, record }, { standing }) {
    const choice = choiceOf({ setup: record.setup as MemoryGame["setup"], extra: save.extra });
    lastBettered.set({ save: save.id, measures: keepBests(bestsOf(choice), standing) });
    if (choice.round) void finishRound(choice.round, { save, record }, standing);
  },
  mergeSetting: mergeBests,
};
