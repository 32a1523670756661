// Generated from the Python source by `make types`. Do not edit.

export const DAY_STEP = 4 as const;

export const LAST_DAY = 100000 as const;

export const NEW_MARKS = 1000000 as const;

export const MARKS = {
  "met": 1000000,
  "confused": 1000001,
  "shown": 1000002,
  "learnt": 1000003,
  "knew": 0,
  "missed": 1,
  "waiting": 3,
  "relearnt": 2
} as const;

export type Stage = "new" | "learning" | "hard" | "known";

export type Forecast = {
  due: number;
  difficulty: number;
  stage: Stage;
};
