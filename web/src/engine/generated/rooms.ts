// Generated from the Python source by `make types`. Do not edit.

export type RoomOptions = {
  helps: boolean;
  lives: number;
  computers: string[];
};

export type Way = "together" | "turns" | "race" | "alone";

export const PROTOCOL = 1 as const;

export const LONGEST_NAME = 30 as const;

export type NewRoom = {
  protocol: number;
  game: string;
  way: Way;
  setup: unknown;
  token: string;
  name: string;
};

export type Hello = {
  kind: "hello";
  protocol: number;
  token: string;
  name: string;
};

export type Command = {
  kind: "rename" | "watch" | "leave" | "claim" | "lock" | "remove" | "options" | "start" | "end";
  name?: string;
  on?: boolean;
  seat?: number;
  options?: RoomOptions;
  round?: number;
};

export type LobbyRequest = {
  kind: "command";
  id: string;
  command: Command;
};

export type PlayRequest = {
  kind: "move" | "ask" | "skip" | "record" | "results";
  id: string;
  round: number;
  body: unknown;
};

export type Pointing = {
  kind: "cursor";
  cell: [number, number];
};

export type Ping = {
  kind: "ping";
};

export type ToRoom = LobbyRequest | PlayRequest | Pointing | Ping;

export type Member = {
  seat: number;
  name: string;
  watching: boolean;
  present: boolean;
};

export type Racer = {
  seat: number;
  name: string;
  done: number;
  over: boolean;
  won: boolean;
  cost: number;
  time_ms: number | null;
};

export type RoomView = {
  kind: "room";
  game: string;
  way: Way;
  options: RoomOptions;
  host: number;
  host_away: boolean;
  locked: boolean;
  members: Member[];
  round: number;
  over: boolean;
  ranking: Racer[];
  hardest: [string, number][];
};

export type Welcome = {
  kind: "welcome";
  seat: number;
};

export type GameView = {
  kind: "view";
  round: number;
  view: unknown;
  now: number;
};

export type GamePatch = {
  kind: "patch";
  patch: unknown;
};

export type Reply = {
  kind: "reply";
  id: string;
  result?: unknown;
  code?: string;
  message?: string;
};

export type Cursor = {
  kind: "cursor";
  seat: number;
  cell: [number, number];
};

export type Notice = {
  kind: "trouble" | "goodbye";
  code: string;
  message: string;
};

export type FromRoom = RoomView | Welcome | GameView | GamePatch | Reply | Cursor | Notice | Ping;
