import { useEffect } from "react";
import type { OwnGame } from "../../engine/generated/rooms.ts";
import type { AnyModule } from "../../play/module.ts";
import { newSave } from "../../storage/games/save.ts";
import { saves } from "../../storage/games/saves.ts";
import { collection } from "../../storage/merge/collection.ts";
import { itemOfGame } from "../../storage/merge/games.ts";
import { keptRounds, setKeptRounds } from "../../storage/seats.ts";
import { fetchPictures } from "../connection/fetchPictures.ts";
import { ownRow, type RoomContext, type RoomWith } from "../context.ts";

export const lastRoundEnded = ({ room, seat }: RoomWith<"ranking">) =>
  room.over || ownRow(room.ranking, seat)?.won ? room.round : room.round - 1;

async function keep(game: OwnGame, module: AnyModule): Promise<void> {
  const { id, record, level, summary, title, at } = game;
  const save = { ...newSave(record), id, level, summary, touched: at, over: true, room: title };
  // If storage fails, the game is kept as one that is played here is, and tried again.
  await collection
    .merge([itemOfGame({ save, record })])
    .catch(() => saves.create({ save, record }));
  await module.onRoomGame?.(game);
}

/** Adds each game that this player finishes to their statistics, also those ended while away. */
export function useOwnGames({ connection, module }: RoomContext, last: number): void {
  useEffect(() => {
    let isCurrent = true;
    async function catchUp(module: AnyModule): Promise<void> {
      for (let round = keptRounds(connection.token) + 1; round <= last; round++) {
        const { code, result } = await connection.request("own-game", null, round);
        if (code || !isCurrent) return;
        if (result) await keep(result as OwnGame, module);
        // If the page is left first, the next visit fetches what is still lacking.
        await fetchPictures(connection, result);
        if (!isCurrent) return;
        setKeptRounds(connection.token, round);
      }
    }
    if (module) void catchUp(module);
    return () => {
      isCurrent = false;
    };
  }, [connection, last, module]);
}
