import type { GameRecord } from "../engine/generated/core.ts";
import type { RoomView } from "../engine/generated/rooms.ts";
import type { AnyModule } from "../play/module.ts";
import type { Connection } from "./connection/connection.ts";

/** What every part of a room's page is given. */
export type RoomContext = {
  connection: Connection;
  room: RoomView;
  seat: number;
  /** Null until the game's code has been fetched. */
  module: AnyModule | null;
  onReplay(record: GameRecord): void;
  /** Asks for another name, to give the next person at this computer a seat of their own. */
  onHandOver(): void;
};

/** The seat of whoever made the room, who may no longer be its host. */
export const MAKER_SEAT = 0;

export const isWatching = ({ room, seat }: RoomContext) =>
  room.members.some((member) => member.seat === seat && member.watching);
