import { msg } from "@lingui/core/macro";
import { lazy } from "react";
import type { GameEntry } from "../../play/module.ts";

export const mines: GameEntry = {
  name: "mines",
  title: msg`Minesweeper`,
  pitch: msg`Read the numbers and flag the mines, on nine cells a side or a thousand.`,
  Picture: lazy(() => import("./MinesPicture.tsx")),
  pages: [
    { href: "/learn", title: msg({ message: "Lessons", context: "Minesweeper" }) },
    { href: "/analyse", title: msg`Analyser` },
  ],
  load: async () => (await import("./mines.ts")).module,
};
