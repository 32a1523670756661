import { type ComponentType, lazy } from "react";
import type { ROUTES } from "../engine/generated/routes.ts";
import { MemoryPicture } from "../games/memory/MemoryPicture.tsx";
import { MinesPicture } from "../games/mines/MinesPicture.tsx";

export type GameEntry = {
  name: string;
  route: (typeof ROUTES)[number];
  pitch: string;
  Picture: ComponentType;
  Page: ComponentType;
};

/** The registry. A game listed here gets its route, and a place on the home page and in the menu. */
export const GAMES: GameEntry[] = [
  {
    name: "Minesweeper",
    route: "/mines",
    pitch: "Read the numbers and flag the mines, on nine cells a side or a thousand.",
    Picture: MinesPicture,
    Page: lazy(() => import("../games/mines/MinesPage.tsx")),
  },
  {
    name: "Memory",
    route: "/memory",
    pitch: "Find the pairs: alone, in turns, or against a computer that never forgets.",
    Picture: MemoryPicture,
    Page: lazy(() => import("../games/memory/MemoryPage.tsx")),
  },
];
