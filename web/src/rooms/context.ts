import type { ReactNode } from "react";
import type { GameRecord } from "../engine/generated/core.ts";
import type { RoomView } from "../engine/generated/rooms.ts";
import type { AnyModule } from "../play/module.ts";
import type { Connection } from "./connection/connection.ts";
import type { RoomGame } from "./playing/useRoomGame.ts";

/** What every part of a room's page is given. */
export type RoomContext<View = RoomView> = {
  connection: Connection;
  room: View;
  seat: number;
  /** The game's code, once it has been fetched. */
  module?: AnyModule;
  game?: RoomGame;
  /** Says what is wrong with the connection, or what was refused. */
  status: ReactNode;
  onReplay(record: GameRecord): void;
  /** Asks for another name, to give the next person at this computer a seat of their own. */
  onHandOver(): void;
};

/** For a part that serves every room whose view has this field. */
export type RoomWith<Field extends string> = RoomContext<Extract<RoomView, Record<Field, unknown>>>;

/** The seat of whoever made the room, who may no longer be its host. */
export const MAKER_SEAT = 0;

export const ownRow = <Row extends { seat: number }>(rows: Row[] | undefined, seat: number) =>
  rows?.find((row) => row.seat === seat);
