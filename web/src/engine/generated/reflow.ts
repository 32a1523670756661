// Generated from the Python source by `make types`. Do not edit.
import type { NoOptions } from "./core.ts";

export type Level = "first" | "easy" | "medium" | "hard" | "expert";

export type Status = "ready" | "playing" | "won";

export const MIN_WIDTH = 3 as const;

export const MAX_WIDTH = 8 as const;

export type Size = {
  blocks: number;
  colours: number;
};

export const LEVELS = {
  "easy": {
    "blocks": 24,
    "colours": 3
  },
  "medium": {
    "blocks": 36,
    "colours": 3
  },
  "hard": {
    "blocks": 48,
    "colours": 4
  },
  "expert": {
    "blocks": 64,
    "colours": 4
  }
} as const;

export const PARS = {
  "medium": 3,
  "hard": 4,
  "expert": 5
} as const;

export type Idea = "row" | "column" | "crumble" | "again" | "setup" | "cross";

export type Puzzle = {
  ribbon: string;
  ideas: Idea[];
};

export const PATH = [
  {
    "ribbon": "ABBBCCCAA",
    "ideas": [
      "row"
    ]
  },
  {
    "ribbon": "AAABCCCAAABB",
    "ideas": [
      "row"
    ]
  },
  {
    "ribbon": "ABBBACCCA",
    "ideas": [
      "column"
    ]
  },
  {
    "ribbon": "ABAAABACABCC",
    "ideas": [
      "column"
    ]
  },
  {
    "ribbon": "CCCBCCBAAACCBCC",
    "ideas": [
      "row",
      "column"
    ]
  },
  {
    "ribbon": "AAABBBCCCA",
    "ideas": [
      "crumble"
    ]
  },
  {
    "ribbon": "BCCCAAACBACBA",
    "ideas": [
      "crumble"
    ]
  },
  {
    "ribbon": "AAADCDACBBBCADBC",
    "ideas": [
      "crumble"
    ]
  },
  {
    "ribbon": "BDBBBDDBBCCACABBAA",
    "ideas": [
      "column",
      "crumble"
    ]
  },
  {
    "ribbon": "BBCAAACCCAAB",
    "ideas": [
      "again"
    ]
  },
  {
    "ribbon": "CCABCAACACCBBBBB",
    "ideas": [
      "again"
    ]
  },
  {
    "ribbon": "DBDCBBDDDDAAAABCBC",
    "ideas": [
      "again",
      "crumble"
    ]
  },
  {
    "ribbon": "CBCBCCBBAAABBC",
    "ideas": [
      "setup"
    ]
  },
  {
    "ribbon": "BBACABACBAACBAACB",
    "ideas": [
      "setup"
    ]
  },
  {
    "ribbon": "BABCCBAACCCCCBBAACBA",
    "ideas": [
      "setup",
      "crumble"
    ]
  },
  {
    "ribbon": "ACCBCCBCBCACAACACBBBCA",
    "ideas": [
      "setup",
      "column"
    ]
  },
  {
    "ribbon": "BAACDBABBCBACDBCCDAD",
    "ideas": [
      "setup",
      "again"
    ]
  },
  {
    "ribbon": "ACBBBBCBCCBACA",
    "ideas": [
      "cross"
    ]
  },
  {
    "ribbon": "CCCDDBDBCDADADDABBBA",
    "ideas": [
      "cross",
      "crumble"
    ]
  },
  {
    "ribbon": "CAAABCBBAABBCAABAACBBCCA",
    "ideas": [
      "cross",
      "setup"
    ]
  },
  {
    "ribbon": "BBACACADCCCCBBDBAABCDC",
    "ideas": [
      "setup",
      "crumble"
    ]
  },
  {
    "ribbon": "CCCAABCAACABCCCBCACBABCBCA",
    "ideas": [
      "cross",
      "again"
    ]
  },
  {
    "ribbon": "DBCBBABCACABAACCADCDDDAA",
    "ideas": [
      "setup",
      "column"
    ]
  },
  {
    "ribbon": "ABABABCABBCACBCAACABABBACABC",
    "ideas": [
      "setup",
      "again"
    ]
  },
  {
    "ribbon": "BADCDDCDBCADBDCACBACCDBDAACB",
    "ideas": [
      "setup",
      "cross"
    ]
  },
  {
    "ribbon": "CBAABCACBCCBAACABBAAABBABCABCCCA",
    "ideas": [
      "setup",
      "crumble"
    ]
  },
  {
    "ribbon": "BBDCABCBABBCBCAACDBCCDCAADABDDCC",
    "ideas": [
      "again",
      "setup",
      "cross"
    ]
  },
  {
    "ribbon": "CBDACABCCAADBADBBCDDBDCBDAAAAB",
    "ideas": [
      "setup",
      "again"
    ]
  },
  {
    "ribbon": "BCDDCACDDCDCCBCCADDBCBABBDBCBDBCBDDD",
    "ideas": [
      "setup",
      "cross",
      "crumble"
    ]
  },
  {
    "ribbon": "CCBDDBCABCBCABDBCCBCACCBCCAABCDBCAABDBDB",
    "ideas": [
      "setup",
      "again",
      "cross"
    ]
  }
] as const;

export type Deal = {
  ribbon: string;
  par: number;
  timed?: boolean;
};

export type Setup = {
  level?: Level;
  ribbon?: string;
  puzzle?: number;
  deal?: Deal;
  practice?: boolean;
};

export type PopMove = {
  kind: "pop";
  width: number;
};

export type UndoMove = {
  kind: "undo";
  to: number;
};

export type HintMove = {
  kind: "hint";
};

export type Move = PopMove | UndoMove | HintMove;

export type PopFact = {
  kind: "pop";
  width: number;
  dead_end: boolean;
};

export type Hint = {
  kind: "hint";
  width: number;
  moves: number;
};

export type Fact = PopFact | UndoMove | Hint;

export type Block = {
  id: number;
  colour: number;
};

export type Preview = {
  width: number;
  popping: number[];
  crumbling: number[];
  next_popping: number[][];
};

export type Standing = {
  status: Status;
  moves: number;
  par: number | null;
  dead_end: boolean;
  hint: Hint | null;
  assisted: boolean;
  started_at: number | null;
  ended_at: number | null;
};

export type View = {
  standing: Standing;
  blocks: Block[];
  previews: Preview[];
};

export type DealMove = {
  kind: "deal";
};

export type DealFact = {
  kind: "deal";
  deal: Deal;
};

export type Patch = {
  fact: DealFact | PopFact | UndoMove | Hint;
  view: View;
};

export type Game = {
  setup: Setup;
  move: PopMove | UndoMove | HintMove | DealMove;
  fact: DealFact | PopFact | UndoMove | Hint;
  view: View;
  patch: Patch;
  question: never;
  advice: never;
  roomOptions: NoOptions;
};
