import { msg } from "@lingui/core/macro";
import { lazy } from "react";
import type { GameEntry } from "../../play/module.ts";

const MemoryPicture = lazy(() => import("./MemoryPicture.tsx"));

export const memory: GameEntry = {
  name: "memory",
  title: msg`Memory`,
  pitch: msg`Find the pairs: alone, in turns, or against a computer that never forgets.`,
  Picture: MemoryPicture,
  load: async () => (await import("./memory.ts")).module,
  loadDeckGame: async () => (await import("./fromDecks.ts")).deckGame,
};
