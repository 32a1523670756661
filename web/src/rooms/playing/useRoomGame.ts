import { useEffect, useState } from "react";
import type { GamePatch, GameView } from "../../engine/generated/rooms.ts";
import type { Connection } from "../connection/connection.ts";
import { RoomClient } from "./roomClient.ts";
import { loadGame } from "./useGameModule.ts";

export type RoomGame = {
  client: RoomClient;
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
      if (room?.round !== current?.client.round || typeof room?.stopped_at !== "number") return;
      current?.client.clock.hold("ended", true);
      current?.client.clock.set(room.stopped_at);
    }

    async function show(message: GameView | GamePatch, arrivedAt: number): Promise<void> {
      if (message.kind === "patch") return current?.client.show(message);
      const name = connection.room.get()?.game ?? "";
      const module = current?.client.module ?? (await loadGame(name));
      if (!module) return;
      const kept = current?.client.round === message.round ? current.client : undefined;
      const client = kept ?? new RoomClient(name, module, connection, message.round);
      client.clock.set(message.now, arrivedAt);
      current = { client, startsAt: arrivedAt - message.now };
      stopClockIfEnded();
      client.show(message);
      if (!kept) client.resume();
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
