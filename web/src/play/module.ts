import type { ComponentType, ReactNode } from "react";
import type { GameRecord } from "../engine/generated/core.ts";
import type { GameClient, GameTypes, Modelling } from "./client.ts";

/** A game drawn inside a replay or a room, which fills in the rest of the layout. */
export type StageProps<Game extends GameTypes> = {
  table: GameClient<Game>;
  title: string;
  above: ReactNode;
  tools: ReactNode;
  /** Replaces the game's own line under the board. */
  message?: ReactNode;
  playable: boolean;
  /** Whether hints, odds and their kin are on offer. */
  helps: boolean;
  /** In a room: this player's seat, each seat's name, and where the others are pointing. */
  players?: Players;
};

export type Players = {
  seat: number | null;
  names: Record<number, string>;
  cursors: Record<number, [number, number]>;
  point(place: [number, number]): void;
};

export type Moment = { step: number; kind: string };

export type StageModule<Game extends GameTypes> = {
  modelling: Modelling<Game>;
  Stage: ComponentType<StageProps<Game>>;
  /** Steps of a replay that are worth a mark on its timeline. */
  timeline?(record: GameRecord): Promise<{ moments: Moment[]; complete: boolean }>;
};

// biome-ignore lint/suspicious/noExplicitAny: the shell handles every game alike
export type AnyStage = StageModule<any>;

/** A colour for each seat. Its name always stands beside it. */
export const seatColour = (seat: number) => `hsl(${(20 + seat * 137.5) % 360} 75% 62%)`;
