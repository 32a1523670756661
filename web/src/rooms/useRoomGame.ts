import { useEffect, useState } from "react";
import { gameNamed } from "../app/registry.ts";
import type { GamePatch, GameView } from "../engine/generated/rooms.ts";
import { GameClient, type GameTypes } from "../play/client.ts";
import type { AnyStage } from "../play/module.ts";
import type { Connection } from "./connection.ts";

export type Seated = {
  stage: AnyStage;
  table: GameClient<GameTypes>;
  round: number;
  startsAt: number;
};

/** The table at which this page follows the room's game, once it has been sent a view. */
export function useRoomGame(connection: Connection): Seated | null {
  const [seated, setSeated] = useState<Seated | null>(null);

  useEffect(() => {
    let current: Seated | undefined;
    // The game's code is fetched on the first view, and what follows waits behind it in order.
    let showing = Promise.resolve();

    async function show(message: GameView | GamePatch, arrivedAt: number): Promise<void> {
      if (message.kind === "view") {
        const game = connection.room.get()?.game ?? "";
        const stage = await gameNamed(game)?.stage?.();
        if (!stage) return;
        const same = current?.round === message.round;
        const table = (same && current?.table) || new GameClient(game, stage.modelling, connection);
        table.clock.set(message.now, arrivedAt);
        current = { stage, table, round: message.round, startsAt: arrivedAt - message.now };
      }
      current?.table.show(message);
      setSeated(current ?? null);
    }

    return connection.game.subscribe((message) => {
      const arrivedAt = performance.now();
      showing = showing.then(() => show(message, arrivedAt));
    });
  }, [connection]);

  return seated;
}
