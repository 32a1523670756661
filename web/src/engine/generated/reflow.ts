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
    "ribbon": "BCACCCCBCABBABBBAB",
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
    "ribbon": "BCCAABACABACACAABABC",
    "ideas": [
      "setup",
      "crumble"
    ]
  },
  {
    "ribbon": "ACCABCCACCAACCBBBBACBC",
    "ideas": [
      "setup",
      "column"
    ]
  },
  {
    "ribbon": "BAACCDBCCACCBDCABCDB",
    "ideas": [
      "setup",
      "again"
    ]
  },
  {
    "ribbon": "ACBBBCCABAAABA",
    "ideas": [
      "cross"
    ]
  },
  {
    "ribbon": "ACCBCABBBCACCBACAACA",
    "ideas": [
      "cross",
      "crumble"
    ]
  },
  {
    "ribbon": "ACBCCABAACBCAABCCBCAACCA",
    "ideas": [
      "cross",
      "setup"
    ]
  },
  {
    "ribbon": "ACCACADDDBAACACABABBDC",
    "ideas": [
      "setup",
      "crumble"
    ]
  },
  {
    "ribbon": "ABBBACAACBCAACACCCBCBBCBCB",
    "ideas": [
      "cross",
      "again"
    ]
  },
  {
    "ribbon": "ABDACCDABDDCCACBDDDCADBA",
    "ideas": [
      "setup",
      "column"
    ]
  },
  {
    "ribbon": "BCCAACBABBAABBCAABBACBCACBCB",
    "ideas": [
      "setup",
      "again"
    ]
  },
  {
    "ribbon": "CBBDACDCBACCACABBAADAACADADC",
    "ideas": [
      "setup",
      "cross"
    ]
  },
  {
    "ribbon": "CCCBACACCCACABBBBBCBAAAACBACBBBC",
    "ideas": [
      "setup",
      "crumble"
    ]
  },
  {
    "ribbon": "DCCDADCBCADDDDADDBCADADBADDCBCCC",
    "ideas": [
      "again",
      "setup",
      "cross"
    ]
  },
  {
    "ribbon": "DDDDBABAAADBADDDADDDADCDBDABCC",
    "ideas": [
      "setup",
      "again"
    ]
  },
  {
    "ribbon": "BAACCDBCDCABABDBCBDABABBDBCCADABABAA",
    "ideas": [
      "setup",
      "cross",
      "crumble"
    ]
  },
  {
    "ribbon": "AAAACDACAABDDDDACCCADBACCAABCAADDDCCDCBD",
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
