// Generated from the Python source by `make types`. Do not edit.
import type { GameRecord, Summary, Words } from "./core.ts";
import type { Face } from "./deck.ts";

export type Way = "together" | "turns" | "race" | "alone";

export const PROTOCOL = 3 as const;

export const LONGEST_NAME = 30 as const;

export const SHORT_CODE_RENEWAL_MS = 30000 as const;

export const LONGEST_TITLE = 100 as const;

export type Use = "friends" | "class" | "homework";

export type Selection = "next" | "missed" | "same";

export type Upload = {
  protocol: number;
  token: string;
  setup: unknown;
  pictures?: Record<string, string>;
};

export type NewRoom = {
  protocol: number;
  token: string;
  setup: unknown;
  pictures?: Record<string, string>;
  game: string;
  way: Way;
  name: string;
  redeal?: boolean;
  use?: Use;
  title?: string;
  class_code?: string;
};

export type NewDeck = {
  protocol: number;
  token: string;
  setup: unknown;
  pictures?: Record<string, string>;
  game?: string;
  title: string;
};

export type About = {
  game: string;
  use: Use;
  title: string;
  class_code?: string;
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

export type WorkMode = "match" | "memory" | "write" | "test";

export type AnyRoom = {
  kind: "room";
  game: string;
  way: Way;
  use: Use;
  title: string;
  level: string;
  options: Record<string, unknown>;
  host: number;
  kept_days: number;
  now: number;
};

export type Named = {
  seat: number;
  name: string;
  name_words?: Words;
};

export type NewHomework = {
  protocol: number;
  token: string;
  setup: unknown;
  pictures?: Record<string, string>;
  game: string;
  title: string;
  closes_at?: number | null;
};

export type AcceptCommand = {
  kind: "accept";
  row: number;
  typed: string;
  on: boolean;
};

export type RetakeCommand = {
  kind: "retake";
  pupil: number;
  attempt: number;
  on: boolean;
};

export type Progress = {
  done: boolean;
  right: number;
  answered: number;
  out_of: number;
  time_ms: number;
  at: number;
  excused: boolean;
  retake?: boolean;
};

export type WorkTerms = {
  class_code: string;
  mode: WorkMode;
  words: number;
  closes_at: number | null;
  closed: boolean;
};

export type MissedWord = {
  asked: Face;
  answer: Face | null;
  typed: string | null;
};

export type PupilWorkView = {
  kind: "room";
  game: string;
  way: Way;
  use: Use;
  title: string;
  level: string;
  options: Record<string, unknown>;
  host: number;
  kept_days: number;
  now: number;
  role: "work-pupil";
  me: Named;
  work: WorkTerms;
  round: number;
  rounds_done: number;
  rounds: number;
  own_games: number[];
  done: boolean;
  late: boolean;
  right: number | null;
  answered: number;
  time_ms: number;
  missed: MissedWord[];
};

export type TeacherWorkView = {
  kind: "room";
  game: string;
  way: Way;
  use: Use;
  title: string;
  level: string;
  options: Record<string, unknown>;
  host: number;
  kept_days: number;
  now: number;
  role: "work-teacher";
  work: WorkTerms;
  changes: number;
};

export type TestQuestion = {
  asked: Face;
  answer: Face;
  accepted: string[];
};

export type GivenAnswer = {
  typed: string | null;
  spelling: string;
  right: boolean;
  accepted: boolean;
};

export type Paper = {
  pupil: number;
  attempt: number;
  done: boolean;
  retake: boolean;
  earlier: number[];
  answers: (GivenAnswer | null)[];
};

export type TestAnswers = {
  questions: TestQuestion[];
  papers: Paper[];
};

export type Ping = {
  kind: "ping";
};

export type Member = {
  seat: number;
  name: string;
  name_words?: Words;
  watching: boolean;
  present: boolean;
};

export type Gone = {
  seat: number;
  name: string;
  name_words?: Words;
  removed: boolean;
};

export type Total = {
  seat: number;
  name: string;
  name_words?: Words;
  rounds: number;
  won: number;
  cost: number;
  time_ms: number;
  misses: number;
  last_at: number | null;
  rank: number;
};

export type Missed = {
  text: string;
  count: number;
  pictures: Face[];
};

export type Racer = {
  seat: number;
  name: string;
  name_words?: Words;
  misses: number;
  moved: boolean;
  done: number;
  over: boolean;
  won: boolean;
  cost: number;
  time_ms: number | null;
  rank: number;
};

export type FriendView = {
  kind: "room";
  game: string;
  way: Way;
  use: Use;
  title: string;
  level: string;
  options: Record<string, unknown>;
  host: number;
  kept_days: number;
  now: number;
  round: number;
  games: string[];
  over: boolean;
  starts_at: number;
  stopped_at: number | null;
  locked: boolean;
  members: Member[];
  gone: Gone[];
  totals: Total[];
  hardest: Missed[];
  role: "friend";
  ranking: Racer[];
  host_away: boolean;
  free_places: number;
  turn: number | null;
};

export type DeckProgress = {
  for_class: boolean;
  game: string;
  deck_id: string;
  round_size: number;
  rows: number;
  parts: number;
  dealt: number;
  missed: number;
};

export type LessonHostView = {
  kind: "room";
  game: string;
  way: Way;
  use: Use;
  title: string;
  level: string;
  options: Record<string, unknown>;
  host: number;
  kept_days: number;
  now: number;
  round: number;
  games: string[];
  over: boolean;
  starts_at: number;
  stopped_at: number | null;
  locked: boolean;
  members: Member[];
  gone: Gone[];
  totals: Total[];
  hardest: Missed[];
  role: "lesson-host";
  ranking: Racer[];
  lesson: DeckProgress;
};

export type LessonPupilView = {
  kind: "room";
  game: string;
  way: Way;
  use: Use;
  title: string;
  level: string;
  options: Record<string, unknown>;
  host: number;
  kept_days: number;
  now: number;
  round: number;
  games: string[];
  over: boolean;
  starts_at: number;
  stopped_at: number | null;
  role: "lesson-pupil";
  me: Named;
  ranking: Racer[];
  totals: Total[];
};

export type RoomView = FriendView | LessonHostView | LessonPupilView | PupilWorkView | TeacherWorkView;

export type Welcome = {
  kind: "welcome";
  seat: number;
};

export type GameView = {
  kind: "view";
  round: number;
  view: unknown;
  now: number;
  pictures: string[];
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

export type FromRoom = FriendView | LessonHostView | LessonPupilView | PupilWorkView | TeacherWorkView | Welcome | GameView | GamePatch | Reply | Cursor | Notice | Ping;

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
  kind: "remove" | "restore";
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

export type Command = RenameCommand | SwitchCommand | PlainCommand | RemoveCommand | OptionsCommand | RoundCommand | AcceptCommand | RetakeCommand;

export type LobbyRequest = {
  kind: "command";
  id: string;
  command: Command;
};

export type PlayRequest = {
  kind: "move" | "ask" | "ready" | "skip" | "record" | "own-game" | "results" | "report" | "answers";
  id: string;
  round: number;
  body: unknown;
  at?: number;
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

export type ToRoom = LobbyRequest | PlayRequest | ShortCodeRequest | Pointing | Ping;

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
  markbook?: string;
  results?: string;
  title?: string;
  kind?: string;
  set_on?: string;
  closing_date?: string;
  mark?: string;
  out_of?: string;
  percent?: string;
  average?: string;
  answered?: string;
  not_started?: string;
  late?: string;
  match?: string;
  memory?: string;
  write?: string;
  test?: string;
};

export type SheetChoice = {
  format?: "csv" | "xlsx";
  zone?: string;
  words?: SheetWords;
};

export type Standing = {
  misses: number;
  moved: boolean;
  done: number;
  over: boolean;
  won: boolean;
  cost: number;
  time_ms: number | null;
};

export type Sums = {
  rounds: number;
  won: number;
  cost: number;
  time_ms: number;
  misses: number;
  last_at: number | null;
};

export type RoundResults = {
  round: number;
  title: string;
  game: string;
  ranking: Racer[];
  hardest: Missed[];
};

export type Report = {
  rounds: RoundResults[];
  totals: Total[];
  hardest: Missed[];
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

export type CommonRound = {
  round: number;
  games: string[];
  over: boolean;
  starts_at: number;
  stopped_at: number | null;
};

export type Overview = {
  locked: boolean;
  members: Member[];
  gone: Gone[];
  totals: Total[];
  hardest: Missed[];
};
