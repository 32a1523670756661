// Generated from the Python source by `make types`. Do not edit.
import type { GameRecord, Summary, Words } from "./core.ts";
import type { Deck } from "./deck.ts";
import type { Part, Settings, ShownReading } from "./decks.ts";
import type { Hint, Overlay, Region, Timeline } from "./mines.ts";
import type { Forecast } from "./revision.ts";

export type ListToRead = {
  text?: string;
  base64?: string;
  settings: Settings;
};

export type DeckToWrite = {
  deck: Deck;
  headings: [string, string];
};

export type ReadList = {
  deck?: Deck;
  reading?: ShownReading;
  parts?: Part[];
};

export type GameToWrite = {
  record: GameRecord;
  extension: string;
};

export type WrittenGame = {
  base64: string;
  notes: Words[];
};

export type FinishedReplay = {
  id: string;
  level: string;
  date: number | string | null;
  summary: Summary;
  record: GameRecord;
};

export type DailyChoice = {
  game: string;
  date: string;
};

export type PracticeChoice = {
  record: GameRecord;
  to: number | null;
};

export type DrillChoice = {
  tutorial: "numbers" | "1-1" | "1-2" | "1-2-1" | "reduced" | "hole" | "chain" | "count" | "guess";
  round: number;
  seed: number;
};

export type Window = {
  row: number;
  col: number;
  width: number;
  height: number;
};

export type Drill = {
  rows: string[];
  mines: number;
  goal: "mine" | "safe" | "guess" | "50/50";
  window: Window;
  near: [number, number];
};

export type Attempt = {
  drill: Drill;
  cell: [number, number] | null;
  flag?: boolean;
};

export type Judgement = {
  right: boolean;
  cell?: [number, number];
  window?: Window;
  reason: Words;
  proof: Hint;
  odds?: Overlay;
};

export type Mistake = {
  key: number;
  board: number;
  step: number;
  lesson: "numbers" | "1-1" | "1-2" | "1-2-1" | "reduced" | "hole" | "chain" | "count" | "guess" | null;
  lost: boolean;
};

export type MistakeChoice = {
  record: GameRecord;
  step: number;
  seed: number;
  narrow: boolean;
};

export type PositionRead = {
  region: Region;
  mines: number | null;
};

export type PositionToSolve = {
  text: string;
  mines?: number;
};

export type Chances = {
  overlay: Overlay;
  safe: number;
  mines: number;
  wrong_flags: number;
};

export type Contradiction = {
  reason: Words;
  numbers: [number, number][];
};

export type CellInPosition = {
  text: string;
  mines?: number;
  cell: [number, number];
};

export type Guess = {
  cell: [number, number];
  risk: number;
  progress?: number;
  win?: number;
};

export type Tools = {
  "read-list": { input: ListToRead; result: ReadList };
  "text-of-paste": { input: string; result: string };
  "deck-to-csv": { input: DeckToWrite; result: string };
  "forecasts": { input: number[][]; result: Forecast[] };
  "to-fragment": { input: unknown; result: string | null };
  "deck-from-fragment": { input: string; result: Deck };
  "record-from-fragment": { input: string; result: GameRecord };
  "read-game": { input: string; result: GameRecord };
  "read-finished-replay": { input: string; result: FinishedReplay };
  "split-replays": { input: string; result: string[] };
  "write-game": { input: GameToWrite; result: WrittenGame };
  "daily": { input: DailyChoice; result: GameRecord };
  "practice": { input: PracticeChoice; result: GameRecord };
  "mines-timeline": { input: GameRecord; result: Timeline };
  "mines-drill": { input: DrillChoice; result: Drill };
  "mines-judge-drill": { input: Attempt; result: Judgement };
  "mines-mistakes": { input: GameRecord; result: Mistake[] };
  "mines-mistake-drill": { input: MistakeChoice; result: Drill };
  "mines-position": { input: string; result: PositionRead };
  "mines-position-file": { input: string; result: string };
  "mines-odds": { input: PositionToSolve; result: Chances | Contradiction };
  "mines-hint": { input: PositionToSolve; result: Hint };
  "mines-guesses": { input: CellInPosition; result: Guess[] };
  "mines-proof": { input: CellInPosition; result: Hint };
};
