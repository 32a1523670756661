import { msg } from "@lingui/core/macro";
import type { GameEntry } from "../../play/module.ts";
import { MinesPicture } from "./MinesPicture.tsx";

export const mines: GameEntry = {
  name: "mines",
  title: msg`Minesweeper`,
  pitch: msg`Read the numbers and flag the mines, on nine cells a side or a thousand.`,
  Picture: MinesPicture,
  load: async () => (await import("./mines.ts")).module,
};
