// Generated from the Python source by `make types`. Do not edit.
import type { GameRecord, Summary, Words } from "./core.ts";

export type Way = "together" | "turns" | "race" | "alone";

export const PROTOCOL = 1 as const;

export const LONGEST_NAME = 30 as const;

export const SHORT_CODE_RENEWAL_MS = 30000 as const;

export const LONGEST_TITLE = 100 as const;

export type Use = "friends" | "class" | "homework";

export type Selection = "next" | "missed" | "same";

export type NewRoom = {
  protocol: number;
  game: string;
  way: Way;
  setup: unknown;
  token: string;
  name: string;
  redeal?: boolean;
  use?: Use;
  title?: string;
};

export type NewDeck = {
  protocol: number;
  token: string;
  setup: unknown;
  title: string;
};

export type About = {
  game: string;
  use: Use;
  title: string;
};

export type FindRoom = {
  digits: string;
};

export type RoomAddress = {
  code: string;
};

export type Hello = {
  kind: "hello";
  protocol: number;
  token: string;
  name: string;
};

export type RenameCommand = {
  kind: "rename";
  name: string;
  seat?: number;
};

export type SwitchCommand = {
  kind: "watch" | "lock";
  on: boolean;
};

export type PlainCommand = {
  kind: "leave" | "claim" | "delete";
};

export type RemoveCommand = {
  kind: "remove";
  seat: number;
};

export type OptionsCommand = {
  kind: "options";
  options: unknown;
};

export type RoundCommand = {
  kind: "start" | "end";
  round: number;
  rows?: Selection;
};

export type ClosingCommand = {
  kind: "closing";
  at: number | null;
};

export type Command = RenameCommand | SwitchCommand | PlainCommand | RemoveCommand | OptionsCommand | RoundCommand | ClosingCommand;

export type LobbyRequest = {
  kind: "command";
  id: string;
  command: Command;
};

export type PlayRequest = {
  kind: "move" | "ask" | "skip" | "record" | "own-game" | "results" | "report";
  id: string;
  round: number;
  body: unknown;
};

export type SheetWords = {
  deck?: string;
  date?: string;
  round?: string;
  rank?: string;
  name?: string;
  result?: string;
  done?: string;
  seconds?: string;
  misses?: string;
  missed?: string;
  cost?: string;
  total?: string;
  won?: string;
  lost?: string;
  finished?: string;
  unfinished?: string;
};

export type SheetChoice = {
  minutes_ahead: number;
  words?: SheetWords;
};

export type ShortCodeRequest = {
  kind: "code";
  id: string;
  show: boolean;
};

export type Pointing = {
  kind: "cursor";
  cell: [number, number];
};

export type Ping = {
  kind: "ping";
};

export type ToRoom = LobbyRequest | PlayRequest | ShortCodeRequest | Pointing | Ping;

export type Named = {
  seat: number;
  name: string;
  name_words?: Words;
};

export type Member = {
  seat: number;
  name: string;
  name_words?: Words;
  watching: boolean;
  present: boolean;
};

export type Racer = {
  seat: number;
  name: string;
  name_words?: Words;
  rank: number;
  misses: number;
  moved: boolean;
  done: number;
  over: boolean;
  won: boolean;
  cost: number;
  time_ms: number | null;
};

export type Total = {
  seat: number;
  name: string;
  name_words?: Words;
  rank: number;
  rounds: number;
  won: number;
  cost: number;
  time_ms: number;
  misses: number;
  last_at: number | null;
};

export type Lesson = {
  rows: number;
  dealt: number;
  missed: number;
  parts: number;
  closes_at: number | null;
  closed: boolean;
};

export type RoundResults = {
  round: number;
  title: string;
  ranking: Racer[];
  hardest: [string, number][];
};

export type Report = {
  rounds: RoundResults[];
  hardest: [string, number][];
  missed: [number, [string, number][]][];
};

export type OwnGame = {
  id: string;
  record: GameRecord;
  view: unknown;
  seat: number;
  level: string;
  summary: Summary;
  title: string;
  at: number;
};

export type RoomView = {
  kind: "room";
  game: string;
  way: Way;
  options: Record<string, unknown>;
  host: number;
  host_away: boolean;
  locked: boolean;
  members: Member[];
  round: number;
  over: boolean;
  ranking: Racer[];
  hardest: [string, number][];
  use: Use;
  title: string;
  level: string;
  free_places: number;
  lesson: Lesson | null;
  totals: Total[];
  starts_at: number;
  now: number;
  stopped_at: number | null;
  turn: number | null;
  kept_days: number;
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

export type Problem = {
  code: string;
  message: string;
  words: Words;
};

export type Reply = {
  kind: "reply";
  id: string;
  result?: unknown;
  code?: string;
  message?: string;
  words?: Words;
};

export type Cursor = {
  kind: "cursor";
  seat: number;
  cell: [number, number];
};

export type Notice = {
  code: string;
  message: string;
  words: Words;
  kind: "trouble" | "goodbye";
};

export type FromRoom = RoomView | Welcome | GameView | GamePatch | Reply | Cursor | Notice | Ping;
