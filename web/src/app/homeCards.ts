import { msg } from "@lingui/core/macro";
import { lazy } from "react";
import { GIVEN_AUTHOR } from "../games/legolize/author.ts";
import { WORDS_ONLY } from "../lib/address.ts";
import type { GameEntry } from "../play/module.ts";
import { GAMES } from "./registry.ts";

export type HomeCard = Pick<GameEntry, "title" | "pitch" | "Picture"> & { route: string };

export const GAME_CARDS = GAMES.map((game) => ({ ...game, route: `/${game.name}` }));

/** A site that was exported without an author has no Legolize steps. */
export const HAS_LEGOLIZE = GIVEN_AUTHOR !== undefined;

const DECKS_CARD: HomeCard = {
  route: "/decks",
  title: msg`Decks`,
  pitch: msg`Paste your own word list, and play it as pairs within a minute.`,
  Picture: lazy(() => import("../decks/DecksPicture.tsx")),
};

const MINES_TOOL_CARDS: HomeCard[] = [
  {
    route: "/learn",
    title: msg`Learn`,
    pitch: msg`Minesweeper’s patterns, and drills from your own mistakes.`,
    Picture: lazy(() => import("../learn/LearnPicture.tsx")),
  },
  {
    route: "/analyse",
    title: msg`Analyser`,
    pitch: msg`The odds and the best move in any Minesweeper position.`,
    Picture: lazy(() => import("../analyse/AnalyserPicture.tsx")),
  },
];

/** What grows out of the games. */
export const TOOL_CARDS = [DECKS_CARD, ...(WORDS_ONLY ? [] : MINES_TOOL_CARDS)];

export const LEGOLIZE_CARD: HomeCard = {
  route: "/legolize/1",
  title: msg`Legolize`,
  pitch: msg`Three small studies in responsive layout, and the seed of Reflow.`,
  Picture: lazy(() => import("../games/legolize/LegolizePicture.tsx")),
};
