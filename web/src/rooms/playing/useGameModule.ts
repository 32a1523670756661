import { useEffect, useState } from "react";
import { reloadNewestBuild } from "../../engine/offline.ts";
import { useStore } from "../../lib/store.ts";
import type { AnyModule } from "../../play/module.ts";
import { findGame } from "../../play/registry.ts";
import type { Connection } from "../connection/connection.ts";

const RELOADED = "tilenook-reloaded-for-game";

/** Null if the fetch fails, or if this page is too old to know the game. */
export async function loadGame(name: string): Promise<AnyModule | null> {
  return (
    (await findGame(name)
      ?.load()
      .catch(() => null)) ?? null
  );
}

/** Notes whether the page has reloaded to get a game, and says whether that note is a change. */
function noteReload(reloaded: boolean): boolean {
  try {
    const changed = (sessionStorage.getItem(RELOADED) === "true") !== reloaded;
    if (reloaded) sessionStorage.setItem(RELOADED, "true");
    else sessionStorage.removeItem(RELOADED);
    return changed;
  } catch {
    // Where storage is blocked, a reload would lose the seat and might repeat for ever.
    return false;
  }
}

/**
 * Fetches the code of the room's game. A browser remembers a failed import until the page reloads,
 * so the page reloads once by itself, as soon as the server can be reached. The seat survives that.
 */
export function useGameModule(connection: Connection) {
  const game = useStore(connection.room)?.game;
  const online = useStore(connection.online);
  const [loaded, setLoaded] = useState({ module: null as AnyModule | null, failed: false });

  useEffect(() => {
    if (game) void loadGame(game).then((module) => setLoaded({ module, failed: !module }));
  }, [game]);

  useEffect(() => {
    if (loaded.module) noteReload(false);
    else if (loaded.failed && online && noteReload(true)) reloadNewestBuild();
  }, [loaded, online]);

  return loaded;
}
