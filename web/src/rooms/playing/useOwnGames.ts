import { useEffect } from "react";
import type { OwnGame, RoomView } from "../../engine/generated/rooms.ts";
import type { AnyModule } from "../../play/module.ts";
import { newSave } from "../../storage/games/save.ts";
import { saves } from "../../storage/games/saves.ts";
import { keptRounds, setKeptRounds } from "../../storage/seats.ts";
import type { Connection } from "../connection/connection.ts";

function lastRoundEnded(room: RoomView, seat: number): number {
  const isOwn = (one: { seat: number }) => one.seat === seat;
  if (room.use === "homework") return room.totals.find(isOwn)?.rounds ?? 0;
  return room.over || room.ranking.find(isOwn)?.won ? room.round : room.round - 1;
}

async function keep(game: OwnGame, module: AnyModule): Promise<void> {
  const { id, record, level, summary, title, at } = game;
  const save = { ...newSave(record), id, level, summary, touched: at, over: true, room: title };
  await saves.merge({ save, record });
  await module.onRoomGame?.(game);
}

/** Adds each game that this player finishes to their statistics, also those ended while away. */
export function useOwnGames(
  connection: Connection,
  room: RoomView | null,
  seat: number | null,
  module: AnyModule | null,
): void {
  const last = room && seat !== null ? lastRoundEnded(room, seat) : 0;
  useEffect(() => {
    let isCurrent = true;
    async function catchUp(module: AnyModule): Promise<void> {
      for (let round = keptRounds(connection.token) + 1; round <= last; round++) {
        const { code, result } = await connection.request("own-game", null, round);
        if (code || !isCurrent) return;
        if (result) await keep(result as OwnGame, module);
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
