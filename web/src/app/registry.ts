import { memory } from "../games/memory/entry.ts";
import { mines } from "../games/mines/entry.ts";
import { reflow } from "../games/reflow/entry.ts";
import { write } from "../games/write/entry.ts";
import { WORDS_ONLY } from "../lib/address.ts";
import type { GameEntry } from "../play/module.ts";

/** A game listed here gets its route, a place on the home page, saves, replays and rooms. */
export const GAMES: GameEntry[] = [mines, memory, reflow, write].filter(
  (game) => !WORDS_ONLY || game.loadDeckGame,
);
