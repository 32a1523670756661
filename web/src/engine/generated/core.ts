// Generated from the Python source by `make types`. Do not edit.

export type StartRequest = {
  kind: "start";
  game: string;
  setup: unknown;
};

export type AgainRequest = {
  kind: "again";
  game: string;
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

export type Request = ToolRequest | StartRequest | AgainRequest | MoveRequest | TickRequest | AskRequest;

export type ViewAnswer = {
  kind: "view";
  view: unknown;
  due_at: number | null;
};

export type PatchAnswer = {
  kind: "patch";
  patch: unknown;
  due_at: number | null;
};

export type AdviceAnswer = {
  kind: "advice";
  advice: unknown;
};

export type ToolAnswer = {
  kind: "result";
  result: unknown;
};

export type Refusal = {
  kind: "refusal";
  code: string;
  message: string;
};

export type Answer = ViewAnswer | PatchAnswer | AdviceAnswer | ToolAnswer | Refusal;

export type Progress = {
  kind: "progress";
  done: number;
};
