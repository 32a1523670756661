import { useEffect, useState } from "react";
import type { GamePatch, GameView } from "../../engine/generated/rooms.ts";
import { reloadNewestBuild } from "../../engine/updates.ts";
import { until } from "../../lib/store.ts";
import type { AnyModule } from "../../play/module.ts";
import { findGame } from "../../play/registry.ts";
import type { Connection } from "../connection/connection.ts";
import { RoomClient } from "./roomClient.ts";

/** Play begins at `startsAt`, a moment of `performance.now()`. */
export type RoomGame = { client: RoomClient; startsAt: number };

/** A browser remembers a failed import until the page reloads, so the page does that once. */
async function reloadOnce(connection: Connection): Promise<void> {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  await until(connection.online, Boolean);
  if (visit?.type !== "reload") await reloadNewestBuild();
}

/** The game's code, which is null if it cannot be had, and the game that this page follows. */
export function useRoomGame(connection: Connection) {
  const [module, setModule] = useState<AnyModule | null>();
  const [game, setGame] = useState<RoomGame>();

  useEffect(() => {
    let client: RoomClient | undefined;
    // A lesson can go on with another game, which the room names before it shows it.
    let [name, loading] = ["", Promise.resolve<AnyModule | null | undefined>(undefined)];
    const stopLoading = connection.room.subscribe((room) => {
      if (!room || room.game === name) return;
      name = room.game;
      loading = loading.then(() => findGame(room.game)?.load()).catch(() => null);
      void loading.then((module) => {
        setModule(module ?? null);
        if (!module) void reloadOnce(connection);
      });
    });

    // Messages that come before the game's code wait for it, in order.
    async function show(message: GameView | GamePatch, arrivedAt: number): Promise<void> {
      const [game, module] = [name, await loading];
      if (message.kind === "patch" || !module) return client?.show(message);
      const isNew = client?.round !== message.round;
      if (!client || isNew) client = new RoomClient(game, module, connection, message.round);
      client.clock.set(message.now, arrivedAt);
      client.show(message);
      if (isNew) void client.begin(message.pictures);
      setGame({ client, startsAt: arrivedAt - message.now });
    }

    const stopShowing = connection.game.subscribe((message) =>
      show(message, performance.now()).catch((error) => {
        console.error(error);
        // Without this patch the board would stay wrong, so ask for a whole view.
        if (message.kind === "patch") connection.reconnect();
      }),
    );
    return () => {
      stopLoading();
      stopShowing();
    };
  }, [connection]);

  return { module, game };
}
