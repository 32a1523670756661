import type { GameModule } from "../../play/module.ts";
import { keepBests, lastBettered, mergeBests } from "./bests.ts";
import { stockText } from "./cardNames.ts";
import { lessonSetup, recordRoomGame } from "./lessons.ts";
import { levelName } from "./levels.ts";
import { MemoryHelp } from "./MemoryHelp.tsx";
import { MemoryView } from "./MemoryView.tsx";
import { faceDownTable, type MemoryGame, modelling } from "./model.ts";
import { RoomOptionsForm } from "./RoomOptionsForm.tsx";
import { SetupForm } from "./SetupForm.tsx";
import { PLAIN } from "./settings.ts";
import {
  bestsOf,
  choiceOf,
  followAddress,
  isSureToStart,
  newGame,
  usualSetup,
} from "./starting.ts";
import { finishRound } from "./study.ts";

export const module: GameModule<MemoryGame> = {
  modelling,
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
  isRoutine: (code) => !["bad-setup", "malformed", "internal-error", "host-lost"].includes(code),
  onCounted({ save, record }, { standing }) {
    const choice = choiceOf({ setup: record.setup as MemoryGame["setup"], extra: save.extra });
    lastBettered.set({ save: save.id, measures: keepBests(bestsOf(choice), standing) });
    if (choice.round) void finishRound(choice.round, { save, record }, standing);
  },
  mergeSetting: mergeBests,
};
