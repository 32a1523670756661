import type { Entry, GameRecord, Summary } from "../../engine/generated/core.ts";
import { newId } from "../../lib/ids.ts";
import type { Format } from "../collection.ts";

/** What is known of a game without replaying it. Its record is stored beside it. */
export type Save = {
  id: string;
  version: 2;
  game: string;
  /** The level's key. It is empty until the rules have seen the record. */
  level: string;
  /** How many facts it has, and whether a player made any of them. */
  count: number;
  played: boolean;
  /** The play time so far, and the play time at which the game's own clock started. */
  clock: number;
  startedAt: number | null;
  touched: number;
  over: boolean;
  paused?: boolean;
  /** A game is counted when it has a summary. */
  summary?: Summary;
  /** The date of a daily puzzle. */
  daily?: string;
  /** From a friend's link: their time on this deal, and whether they had help. */
  timeToBeat?: { ms: number; assisted: boolean };
  /** The player had seen this deal before they took on the time to beat. */
  knownBoard?: boolean;
  /** What the game's page needs beside the setup. */
  extra?: unknown;
  /** The rules could not replay it. */
  aside?: boolean;
  /** The id of the player's first move. Copies that share it are one game gone two ways. */
  firstMove?: string;
  /** The name of the file that it came from, if it was not played here. */
  imported?: string;
  /** It was played in a room. This is the name of a class's or homework's deck, or else empty. */
  room?: string;
};

export type SavedGame = { save: Save; record: GameRecord };

const isTime = (value: number) => Number.isFinite(value) && Math.abs(value) < 8e15;

const isSummary = ({ time_ms, figures }: Summary) =>
  [time_ms, ...Object.values(figures)].every(Number.isFinite);

export const SAVE_FORMAT: Format<Save> = {
  store: "games",
  what: "game",
  version: 2,
  isSound: ({ game, level, count, clock, startedAt, touched, summary, imported = "", room = "" }) =>
    typeof imported === "string" &&
    typeof room === "string" &&
    typeof game === "string" &&
    typeof level === "string" &&
    [count, clock, startedAt ?? 0, touched].every(isTime) &&
    (summary === undefined || isSummary(summary)),
};

export const gameOf = (record: GameRecord) => record.rules.split("/")[0] ?? "";

export const firstPlayerMove = (entries: Entry[]) => entries.find((entry) => entry?.seat !== null);

/** It is not random, so that two tabs which both store one copy store it once. */
export const copyId = (id: string, writer: string) => `${id}-${writer}`;
export const originalId = (id: string) => id.split("-")[0] ?? id;

export function newSave(record: GameRecord): Save {
  const { entries } = record;
  return {
    id: newId(),
    version: 2,
    game: gameOf(record),
    level: "",
    count: entries.length,
    played: firstPlayerMove(entries) !== undefined,
    clock: entries.at(-1)?.at ?? 0,
    startedAt: null,
    touched: Date.now(),
    over: false,
  };
}

/** What the game's own clock reads. */
export const timePlayed = ({ clock, startedAt }: Save) =>
  startedAt === null ? 0 : Math.max(0, clock - startedAt);

export const isUnfinished = ({ played, over, aside }: Save) => played && !over && !aside;

/** A game that was set aside is listed too, since it can be downloaded from there. */
export const isListedAsUnfinished = (save: Save) => Boolean(save.aside) || isUnfinished(save);

export const isOwn = ({ imported }: Save) => imported === undefined;

export const newestFirst = (a: Save, b: Save) => b.touched - a.touched;
