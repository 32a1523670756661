import { msg } from "@lingui/core/macro";
import { lazy } from "react";
import { GIVEN_AUTHOR } from "../games/legolize/author.ts";
import type { GameEntry } from "../play/module.ts";
import { GAMES } from "./registry.ts";

const LegolizePicture = lazy(() => import("../games/legolize/LegolizePicture.tsx"));
const DecksPicture = lazy(() => import("../decks/DecksPicture.tsx"));

type HomeCard = Pick<GameEntry, "title" | "pitch" | "Picture"> & { route: string };

const DECKS: HomeCard = {
  route: "/decks",
  title: msg`Decks`,
  pitch: msg`Paste your own word list, and play it as pairs within a minute.`,
  Picture: DecksPicture,
};

const LEGOLIZE: HomeCard = {
  route: "/legolize/1",
  title: msg`Legolize`,
  pitch: msg`Three small studies in responsive layout, and the seed of Reflow.`,
  Picture: LegolizePicture,
};

/** A site that was exported without an author has no Legolize steps. */
export const HAS_LEGOLIZE = GIVEN_AUTHOR !== undefined;

/** What the home page and the top bar offer. Decks stand beside Memory, which plays them. */
export const HOME_CARDS: HomeCard[] = [
  ...GAMES.flatMap((game) => [
    { ...game, route: `/${game.name}` },
    ...(game.name === "memory" ? [DECKS] : []),
  ]),
  ...(HAS_LEGOLIZE ? [LEGOLIZE] : []),
];
