// Generated from the Python source by `make types`. Do not edit.

export const MARKS = {
  "knew": 0,
  "missed": 1,
  "relearnt": 2
} as const;

export const DAY_STEP = 4 as const;

export const LAST_DAY = 100000 as const;

export type Stage = "learning" | "hard" | "known";

export type Forecast = {
  due: number;
  difficulty: number;
  stage: Stage;
};

export type TypedAnswer = {
  typed: string;
  answers: string[];
  language: string;
};

export type Marking = {
  verdict: "right" | "accent" | "wrong";
  spelling: [string, boolean][];
};
