import { useEffect, useState } from "react";
import type { GamePatch, GameView } from "../../engine/generated/rooms.ts";
import { GameClient, type GameTypes } from "../../play/client.ts";
import type { AnyModule } from "../../play/module.ts";
import type { Connection } from "../connection/connection.ts";
import { loadGame } from "./useGameModule.ts";

export type RoomGame = {
  module: AnyModule;
  client: GameClient<GameTypes>;
  round: number;
  /** When play begins, as a moment of `performance.now()`. */
  startsAt: number;
};

/** The game that this page follows, once the room has sent a view of it. */
export function useRoomGame(connection: Connection): RoomGame | null {
  const [game, setGame] = useState<RoomGame | null>(null);

  useEffect(() => {
    let current: RoomGame | null = null;
    // A view may have to wait for the game's code, and later messages wait behind it in order.
    let showing = Promise.resolve();

    function stopClockIfEnded(): void {
      const room = connection.room.get();
      if (room?.round !== current?.round || typeof room?.stopped_at !== "number") return;
      current?.client.clock.hold("ended", true);
      current?.client.clock.set(room.stopped_at);
    }

    async function show(message: GameView | GamePatch, arrivedAt: number): Promise<void> {
      if (message.kind === "view") {
        const name = connection.room.get()?.game ?? "";
        const module = await loadGame(name);
        if (!module) return;
        const kept = current?.round === message.round ? current.client : undefined;
        const client = kept ?? new GameClient(name, module.modelling, connection);
        client.clock.set(message.now, arrivedAt);
        current = { module, client, round: message.round, startsAt: arrivedAt - message.now };
        stopClockIfEnded();
      }
      current?.client.show(message);
      setGame(current);
    }

    const stopWatching = connection.room.subscribe(stopClockIfEnded);
    const stopShowing = connection.game.subscribe((message) => {
      const arrivedAt = performance.now();
      showing = showing
        .then(() => show(message, arrivedAt))
        .catch((error) => {
          console.error(error);
          // Without this patch the board would stay wrong, so ask for a whole view.
          if (message.kind === "patch") connection.reconnect();
        });
    });
    return () => {
      stopWatching();
      stopShowing();
    };
  }, [connection]);

  return game;
}
