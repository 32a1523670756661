import type { AnyModule, GameEntry } from "./module.ts";

/** The games, as the app has listed them. Features find them here, and so import none. */
export const games: GameEntry[] = [];

export function registerGames(entries: GameEntry[]): void {
  for (const entry of entries) {
    // React's `use` needs the same promise on every render.
    let loading: Promise<AnyModule> | undefined;
    games.push({ ...entry, load: () => (loading ??= entry.load()) });
  }
}

export const findGame = (name: string) => games.find((game) => game.name === name);
