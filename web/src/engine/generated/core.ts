// Generated from the Python source by `make types`. Do not edit.

export type Entry = {
  seat: number | null;
  id: string;
  at: number;
  fact: unknown;
};

export type GameRecord = {
  format: "tilenook-record";
  version: number;
  rules: string;
  setup: unknown;
  entries: Entry[];
  pictures?: Record<string, string>;
};

export type Words = {
  id: string;
  values: Record<string, string | number | Words | (string | number | Words)[]>;
  text: string;
};

export const MOST_NESTING = 64 as const;

export const DAILY_LEVEL = "daily" as const;

export const MOST_FILE_BYTES = 20000000 as const;

export type Way = "together" | "turns" | "race" | "alone";

export type WorkMode = "match" | "memory" | "write" | "test";

export type Unit = "count" | "moves" | "points" | "percent" | "per-second" | "time";

export type Better = "higher" | "lower" | null;

export type StartRequest = {
  kind: "start";
  game: string;
  setup: unknown;
  deck?: unknown;
};

export type ResumeRequest = {
  kind: "resume";
  game: string;
  record: unknown;
};

export type WatchRequest = {
  kind: "watch";
  game: string;
  record: unknown;
};

export type PlainRequest = {
  kind: "again" | "back" | "board" | "summary";
  game: string;
};

export type SeekRequest = {
  kind: "seek";
  game: string;
  to: number;
};

export type MoveRequest = {
  kind: "move";
  game: string;
  id: string;
  move: unknown;
  now: number;
};

export type TickRequest = {
  kind: "tick";
  game: string;
  now: number;
};

export type AskRequest = {
  kind: "ask";
  game: string;
  question: unknown;
};

export type ToolRequest = {
  kind: "tool";
  name: string;
  input: unknown;
};

export type Request = StartRequest | ResumeRequest | WatchRequest | PlainRequest | SeekRequest | MoveRequest | TickRequest | AskRequest | ToolRequest;

export type ViewAnswer = {
  kind: "view";
  view: unknown;
  due_at: number | null;
  record: GameRecord | null;
  over: boolean;
  level: string;
  started_at: number | null;
};

export type PatchAnswer = {
  kind: "patch";
  patch: unknown;
  due_at: number | null;
  entry: Entry;
  over: boolean;
  started_at: number | null;
};

export type ResultAnswer = {
  kind: "result";
  result: unknown;
};

export type Refusal = {
  kind: "refusal";
  code: string;
  message: string;
  words?: Words;
};

export type Answer = ViewAnswer | PatchAnswer | ResultAnswer | Refusal;

export type Summary = {
  won: boolean;
  tied?: boolean;
  time_ms: number;
  assisted: boolean;
  figures: Record<string, number>;
  verdict: string | null;
  to_repeat?: number[];
};

export type Watched = {
  first_step: number;
  summary: Summary | null;
};

export type Figure = {
  id: string;
  unit: Unit;
  better: Better;
  label: Words;
  overall: Words | null;
  shared: boolean;
};

export type Verdict = {
  id: string;
  label: Words;
  overall: Words;
};

export type NoOptions = Record<string, never>;

export type FileKinds = {
  written: Record<string, Words>;
  set_ending: string;
  same_figure: string;
  to_open: Words;
  to_import: Words;
};

export type Declaration = {
  ways: Partial<Record<Way, number>>;
  has_help: boolean;
  has_daily: boolean;
  files: FileKinds | null;
  figures: Figure[];
  verdicts: Verdict[];
  cost_figure: string | null;
};
