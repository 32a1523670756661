import type { Declaration } from "../engine/generated/core.ts";
import { DECLARED } from "../engine/generated/registry.ts";

/** What the game's rules declare: its figures, and its ways to play in a room. */
export const declarationOf = (name: string): Declaration => DECLARED[name as keyof typeof DECLARED];

/** The games that read other programs' files. */
export const FILE_READERS = Object.entries(DECLARED).flatMap(([game, { files }]) =>
  files ? { game, ...files } : [],
);
