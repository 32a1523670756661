import { msg } from "@lingui/core/macro";
import { lazy } from "react";
import type { GameEntry } from "../../play/module.ts";

export const write: GameEntry = {
  name: "write",
  title: msg`Write`,
  pitch: msg`Type your words from memory, and see exactly what you missed.`,
  Picture: lazy(() => import("./WritePicture.tsx")),
  needsDeck: true,
  load: async () => (await import("./write.ts")).module,
  loadDeckGame: async () => (await import("./fromDecks.ts")).deckGame,
};
