import { use } from "react";
import type { DeckGame } from "../deck/deckGame.ts";
import { games } from "../play/registry.ts";

let loading: Promise<DeckGame[]> | undefined;

/** The games that are played from a deck. The first is the one for "Play" and for lessons. */
export function useDeckGames() {
  loading ??= Promise.all(games.flatMap((game) => game.loadDeckGame?.() ?? []));
  return use(loading) as [DeckGame, ...DeckGame[]];
}
