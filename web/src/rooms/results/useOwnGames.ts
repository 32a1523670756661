import { useEffect } from "react";
import type { OwnGame } from "../../engine/generated/rooms.ts";
import { until } from "../../lib/store.ts";
import { pupil } from "../../lib/whose.ts";
import { findGame } from "../../play/registry.ts";
import { newSave } from "../../storage/games/save.ts";
import { saves } from "../../storage/games/saves.ts";
import { collection } from "../../storage/merge/collection.ts";
import { itemOfGame } from "../../storage/merge/games.ts";
import { keptRounds, setKeptRounds } from "../../storage/seats.ts";
import { HAS_SYNC } from "../../sync/line.ts";
import { type SyncStatus, syncStatus } from "../../sync/status.ts";
import type { Connection } from "../connection/connection.ts";
import { fetchPictures } from "../connection/fetchPictures.ts";
import { ownRow, type RoomContext, type RoomWith } from "../context.ts";

const LONGEST_WAIT_FOR_COPY_MS = 5000;

export const lastRoundEnded = ({ room, seat }: RoomWith<"ranking">) =>
  room.over || ownRow(room.ranking, seat)?.won ? room.round : room.round - 1;

async function keep(game: OwnGame): Promise<void> {
  const { id, record, level, summary, title, at } = game;
  const save = { ...newSave(record), id, level, summary, touched: at, over: true, room: title };
  // If storage fails, the game is kept as one that is played here is, and tried again.
  await collection
    .merge([itemOfGame({ save, record })])
    .catch(() => saves.create({ save, record }));
  // A lesson's earlier round may have played another game than its latest.
  const module = await findGame(save.game)?.load();
  await module?.onRoomGame?.(game);
}

/** A pupil's copy says what their other devices have gathered, so it is read first if it can be. */
export function pupilsCopyRead(): Promise<void> {
  const isRead = ({ phase }: SyncStatus) => !pupil || !HAS_SYNC || phase !== "working";
  return until(syncStatus, isRead, AbortSignal.timeout(LONGEST_WAIT_FOR_COPY_MS));
}

/** Keeps those of these rounds' games that have not been kept yet. Says whether it got them all. */
export async function keepOwnGames(
  connection: Connection,
  rounds: number[],
  signal: AbortSignal,
): Promise<boolean> {
  for (const round of rounds) {
    if (round <= keptRounds(connection)) continue;
    const { code, result } = await connection.request("own-game", null, round);
    if (code || signal.aborted) return false;
    if (result) await keep(result as OwnGame);
    // If the page is left first, the next visit fetches what is still lacking.
    await fetchPictures(connection, result);
    if (signal.aborted) return false;
    setKeptRounds(connection, round);
  }
  return true;
}

/**
 * Adds each game that this player finishes to their statistics and revision, also those ended while
 * away. `ended` has those rounds, or the last of them.
 */
export function useOwnGames({ connection, module }: RoomContext, ended: number | number[]): void {
  const rounds = JSON.stringify(
    typeof ended === "number" ? Array.from({ length: ended }, (_, at) => at + 1) : ended,
  );
  useEffect(() => {
    if (!module) return;
    const stop = new AbortController();
    void pupilsCopyRead().then(() => keepOwnGames(connection, JSON.parse(rounds), stop.signal));
    return () => stop.abort();
  }, [connection, rounds, module]);
}
