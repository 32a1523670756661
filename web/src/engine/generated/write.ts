// Generated from the Python source by `make types`. Do not edit.
import type { Face } from "./deck.ts";

export type Pair = [Face, Face];

export type Step = "show" | "choose" | "type" | "recall";

export type Result = "unseen" | "shown" | "recalled" | "missed" | "relearnt";

export type Status = "playing" | "won" | "lost";

export type Mark = "right" | "nearly" | "wrong";

export type Flaw = "accent" | "article" | "slip" | "case" | "part" | "other-word";

export const MAX_PAIRS = 200 as const;

export const LONGEST_ANSWER = 500 as const;

export const PASS_PERCENT = 80 as const;

export type Traits = {
  every_part: boolean | null;
  minds_case: boolean;
};

export type Marking = {
  verdict: Mark;
  flaw: Flaw | null;
  expected: [string, boolean][];
  typed: [string, boolean][];
};

export type Deal = {
  order: number[];
};

export type Column = {
  traits: Traits;
  letters: string[];
};

export type Setup = {
  pairs: number;
  deck: Pair[];
  deck_id?: string;
  side?: 0 | 1;
  new?: number[];
  test?: boolean;
  sealed?: boolean;
  heard?: boolean;
  sided?: boolean;
  learnt?: 0 | 1;
  every_part?: boolean;
  column?: Column;
  race?: boolean;
  deal?: Deal;
  practice?: boolean;
};

export type RoomOptions = {
  pairs?: number;
};

export type AnswerMove = {
  kind: "answer";
  turn: number;
  typed: string;
};

export type ChooseMove = {
  kind: "choose";
  turn: number;
  option: number;
};

export type ClaimMove = {
  kind: "claim";
  turn: number;
  knew: boolean;
};

export type PlainMove = {
  kind: "pass" | "reveal" | "overrule" | "next";
  turn: number;
};

export type Move = AnswerMove | ChooseMove | ClaimMove | PlainMove;

export type AnswerFact = {
  kind: "answer";
  turn: number;
  typed: string;
  marking: Marking;
};

export type ChoiceFact = {
  kind: "choose";
  turn: number;
  row: number;
};

export type Fact = AnswerFact | ChoiceFact | ClaimMove | PlainMove;

export type Attempt = {
  right: boolean;
  typed: string | null;
  marking: Marking | null;
};

export type Question = {
  turn: number;
  row: number;
  step: Step;
  asked: Face;
  language: string;
  spoken: Face | null;
  options: Face[];
  chosen: number | null;
  answer: Face | null;
  attempt: Attempt | null;
  may_overrule: boolean;
};

export type Word = {
  asked: Face;
  answer: Face;
  attempt: Attempt;
};

export type View = {
  status: Status;
  test: boolean;
  done: number;
  results: Result[];
  letters: string[];
  question: Question | null;
  words: Word[];
};

export type DealMove = {
  kind: "deal";
};

export type DealFact = {
  kind: "deal";
  deal: Deal;
};

export type FactKind = {
  kind: string;
};

export type Patch = {
  fact: FactKind;
  view: View;
};

export type Game = {
  setup: Setup;
  move: AnswerMove | ChooseMove | ClaimMove | PlainMove | DealMove;
  fact: DealFact | AnswerFact | ChoiceFact | ClaimMove | PlainMove;
  view: View;
  patch: Patch;
  question: never;
  advice: never;
  roomOptions: RoomOptions;
};
