import { type ComponentType, lazy } from "react";
import { DecksPicture } from "../decks/DecksPicture.tsx";
import type { ROUTES } from "../engine/generated/routes.ts";
import { GIVEN_AUTHOR } from "../games/legolize/author.ts";
import { LegolizePicture } from "../games/legolize/LegolizePicture.tsx";
import { MemoryPicture } from "../games/memory/MemoryPicture.tsx";
import { MinesPicture } from "../games/mines/MinesPicture.tsx";
import { ReflowPicture } from "../games/reflow/ReflowPicture.tsx";
import type { AnyStage } from "../play/module.ts";

export type GameEntry = {
  name: string;
  route: (typeof ROUTES)[number];
  /** The addresses that the page answers, if more than its route. */
  pattern?: string;
  pitch: string;
  Picture: ComponentType;
  Page: ComponentType;
  /** For a game on the core contract: how replays and rooms draw it. */
  stage?: () => Promise<AnyStage>;
  /** Other programs' files that its records can be written as: a name for each extension. */
  formats?: Record<string, string>;
};

/** The registry. A game listed here gets its route, and a place on the home page and in the menu. */
export const GAMES: GameEntry[] = [
  {
    name: "Minesweeper",
    route: "/mines",
    pitch: "Read the numbers and flag the mines, on nine cells a side or a thousand.",
    Picture: MinesPicture,
    Page: lazy(() => import("../games/mines/MinesPage.tsx")),
    stage: () => import("../games/mines/stage.tsx"),
    formats: { evf: "EVF", rawvf: "RAWVF", mbf: "MBF", txt: "Text" },
  },
  {
    name: "Memory",
    route: "/memory",
    pitch: "Find the pairs: alone, in turns, or against a computer that never forgets.",
    Picture: MemoryPicture,
    Page: lazy(() => import("../games/memory/MemoryPage.tsx")),
    stage: () => import("../games/memory/stage.tsx"),
  },
  {
    name: "Decks",
    route: "/decks",
    pitch: "Paste your own word list, and play it as pairs within a minute.",
    Picture: DecksPicture,
    Page: lazy(() => import("../decks/DecksPage.tsx")),
  },
  {
    name: "Reflow",
    route: "/reflow",
    pitch: "Wrap a ribbon of blocks so that they line up and pop. Can you make par?",
    Picture: ReflowPicture,
    Page: lazy(() => import("../games/reflow/ReflowPage.tsx")),
    stage: () => import("../games/reflow/stage.tsx"),
  },
];

if (GIVEN_AUTHOR !== undefined) {
  GAMES.push({
    name: "Legolize",
    route: "/legolize/1",
    pattern: "/legolize/:step?",
    pitch: "Three small studies in responsive layout, and the seed of Reflow.",
    Picture: LegolizePicture,
    Page: lazy(() => import("../games/legolize/LegolizePage.tsx")),
  });
}

/** Finds a game by the name that Python knows it by. */
export const gameNamed = (name: string) => GAMES.find(({ route }) => route === `/${name}`);
