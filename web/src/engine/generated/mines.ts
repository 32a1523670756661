// Generated from the Python source by `make types`. Do not edit.
import type { Words } from "./core.ts";

export type Cell = [number, number];

export type Status = "ready" | "playing" | "won" | "lost";

export type Aid = "superman" | "all-flags" | "practice" | "hint" | "odds" | "bot";

export type Rule = "start" | "single" | "pair" | "count" | "cases" | "guess" | "none";

export type Pattern = "number" | "1-1" | "1-2" | "1-2-1" | "1-2-2-1" | "hole" | "pair" | "cases" | "count" | "50/50" | "guess";

export const Look = {
  "COVERED": 9,
  "FLAGGED": 10,
  "MINE": 11,
  "EXPLODED": 12,
  "WRONG_FLAG": 13,
  "COVERED_MINE": 14,
  "FLAGGED_MINE": 15
} as const;

export type Deal = {
  mines: string;
  start: Cell;
};

export type Size = {
  width: number;
  height: number;
  mines: number;
};

export const MAX_SIDE = 1000 as const;

export const LONGEST_PENALTY_MS = 600000 as const;

export const MOST_LIVES = 99 as const;

export const MOST_IDLE_CLICKS = 10000 as const;

export const PRESETS = {
  "beginner": {
    "width": 9,
    "height": 9,
    "mines": 10
  },
  "intermediate": {
    "width": 16,
    "height": 16,
    "mines": 40
  },
  "expert": {
    "width": 30,
    "height": 16,
    "mines": 99
  },
  "evil": {
    "width": 30,
    "height": 20,
    "mines": 130
  }
} as const;

export type Setup = {
  width: number;
  height: number;
  mines: number;
  no_guess?: boolean;
  hard?: boolean;
  flag_limit?: boolean;
  win_by_flags?: boolean;
  deal?: Deal;
  practice?: boolean;
  shared?: boolean;
  lives?: number;
  win_by_explosion?: boolean;
  race?: boolean;
  penalty_ms?: number;
};

export type RoomOptions = {
  lives: number;
  penalty_ms?: number;
};

export type Click = {
  idle?: number;
};

export type OpenMove = {
  idle?: number;
  kind: "open";
  cell: Cell;
};

export type ChordMove = {
  idle?: number;
  kind: "chord";
  cell: Cell;
};

export type FlagMove = {
  idle?: number;
  kind: "flag";
  cell: Cell;
  on: boolean;
};

export type SupermanMove = {
  kind: "superman";
  on: boolean;
};

export type AssistMove = {
  kind: "assist";
  aid: "hint" | "odds" | "bot";
};

export type Move = OpenMove | ChordMove | FlagMove | SupermanMove | AssistMove;

export type Fact = {
  move: Move;
  deal?: Deal;
};

export type Share = {
  seat: number;
  opened: number;
  flags: number;
};

export type Standing = {
  status: Status;
  flags_left: number;
  safe_left: number;
  lives: number;
  penalty_ms: number;
  shares: Share[];
  superman: boolean;
  aids: Aid[];
  start: Cell | null;
  started_at: number | null;
  ended_at: number | null;
};

export type Region = {
  row: number;
  col: number;
  width: number;
  height: number;
  looks: string;
  owners?: string;
};

export type View = {
  size: Size;
  no_guess: boolean;
  standing: Standing;
  region: Region;
};

export type Patch = {
  move: Move;
  by?: number;
  opened: number;
  standing: Standing;
  region: Region;
};

export type Question = {
  kind: "hint" | "odds" | "bot" | "review" | "why" | "hardest";
  near?: Cell;
  turned?: boolean;
};

export type LitNumber = {
  cell: Cell;
  label?: string;
};

export type Supposed = {
  safe: Cell[];
  mines: Cell[];
};

export type Step = {
  text: Words;
  spoken: Words;
  numbers: LitNumber[];
  known: Cell[];
  safe: Cell[];
  mines: Cell[];
  guess?: Cell;
  cleared?: Cell[];
  named?: LitNumber[];
  supposed?: Supposed;
};

export type Hint = {
  rule: Rule;
  steps: Step[];
  pattern?: Pattern;
  reduced?: boolean;
  reason: Words;
  numbers: Cell[];
  safe: Cell[];
  mines: Cell[];
  guess?: Cell;
};

export const NO_ODDS = 255 as const;

export const UNTOUCHED = 254 as const;

export type Overlay = {
  percents: string;
  exact: boolean;
  untouched?: number;
};

export type Plan = {
  moves: Move[];
};

export type Review = {
  verdict: "forced" | "worse" | "mistake";
  reason: Words;
  safe: Cell[];
  wrong_flags?: Cell[];
  guess?: Cell;
};

export type Why = {
  before: Region;
  clicked: Cell[];
  hint: Hint;
};

export type Advice = Hint | Overlay | Plan | Review | Why;

export type Moment = {
  step: number;
  kind: "guess" | "mistake";
};

export type Timeline = {
  moments: Moment[];
  complete: boolean;
};

export type Game = {
  setup: Setup;
  move: Move;
  fact: Fact;
  view: View;
  patch: Patch;
  question: Question;
  advice: Advice;
  roomOptions: RoomOptions;
};
