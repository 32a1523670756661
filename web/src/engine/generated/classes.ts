// Generated from the Python source by `make types`. Do not edit.
import type { Words } from "./core.ts";
import type { Face } from "./deck.ts";
import type { Notice, Ping, Reply, SheetChoice } from "./rooms.ts";

export type WorkMode = "match" | "memory" | "write" | "test";

export type Pair = [Face, Face];

export const MOST_PUPILS = 100 as const;

export const LONGEST_PUPIL_NAME = 60 as const;

export const LONGEST_PASTE = 50000 as const;

export type Admits = "code" | "name";

export type PastedNames = {
  text: string;
};

export type NameList = {
  names: string[];
  notes: Words[];
};

export type NewClass = {
  protocol: number;
  token: string;
  name: string;
  pupils: string;
};

export type ClassAddress = {
  code: string;
};

export type AboutClass = {
  name: string;
  admits: Admits;
};

export type NewWork = {
  protocol: number;
  token: string;
  setup: unknown;
  pictures?: Record<string, string>;
  game: string;
  title: string;
  closes_at?: number | null;
  id: string;
};

export type WorkAddress = {
  class_code: string;
  room: string;
};

export type JoinByCode = {
  kind: "code";
  code: string;
};

export type JoinByName = {
  kind: "name";
  name: string;
  token: string;
};

export type Join = JoinByCode | JoinByName;

export type Admitted = {
  token: string;
  pupil: number;
  name: string;
  sync_key: string | null;
};

export type ClassHello = {
  kind: "hello";
  protocol: number;
  token: string;
};

export type AddPupils = {
  kind: "add";
  text: string;
  again?: boolean;
};

export type RenamePupil = {
  kind: "rename";
  pupil: number;
  name: string;
};

export type PupilCommand = {
  kind: "new-code" | "remove" | "restore" | "erase";
  pupil: number;
};

export type MergePupils = {
  kind: "merge";
  pupil: number;
  into: number;
};

export type RenameClass = {
  kind: "rename-class";
  name: string;
};

export type LockClass = {
  kind: "lock";
  on: boolean;
};

export type Invite = {
  kind: "invite";
  name: string;
  token: string;
};

export type Withdraw = {
  kind: "withdraw";
  teacher: number;
};

export type ChangeWork = {
  kind: "change-work";
  room: string;
  title?: string;
  closes_at?: number | null;
  takes_late?: boolean;
};

export type DeleteWork = {
  kind: "delete-work";
  room: string;
};

export type DeleteClass = {
  kind: "delete";
};

export type ClassCommand = AddPupils | RenamePupil | PupilCommand | MergePupils | RenameClass | LockClass | Invite | Withdraw | ChangeWork | DeleteWork | DeleteClass;

export type ClassRequest = {
  kind: "command";
  id: string;
  command: ClassCommand;
};

export type WordsRequest = {
  kind: "words";
  id: string;
  pupil?: number;
  room?: string;
};

export type SheetRequest = {
  kind: "sheet";
  id: string;
  choice: SheetChoice;
  room?: string;
};

export type ToClass = ClassRequest | WordsRequest | SheetRequest | Ping;

export type HardWord = {
  pair: Pair;
  pupils: number;
  room: string;
};

export type Work = {
  room: string;
  title: string;
  game: string;
  mode: WorkMode;
  words: number;
  set_at: number;
  closes_at: number | null;
  takes_late: boolean;
};

export type Mark = {
  room: string;
  pupil: number;
  done: boolean;
  right: number;
  answered: number;
  out_of: number;
  time_ms: number;
  at: number;
  late: boolean;
  retake?: boolean;
};

export type Pupil = {
  id: number;
  name: string;
  code: string;
  scanned: string;
  removed: boolean;
};

export type Teacher = {
  id: number;
  name: string;
};

export type TeacherView = {
  kind: "class";
  name: string;
  admits: Admits;
  work: Work[];
  now: number;
  role: "teacher";
  me: number;
  pupils: Pupil[];
  teachers: Teacher[];
  locked: boolean;
  kept_days: number;
};

export type LatestLesson = {
  room: string;
  title: string;
  at: number;
};

export type PupilView = {
  kind: "class";
  name: string;
  admits: Admits;
  work: Work[];
  now: number;
  role: "pupil";
  me: Pupil;
  marks: Mark[];
  lesson: LatestLesson | null;
  sync_key: string | null;
};

export type ClassView = TeacherView | PupilView;

export type Marks = {
  kind: "marks";
  whole: boolean;
  marks: Mark[];
  gone: [string, number][];
};

export type FromClass = TeacherView | PupilView | Marks | Reply | Notice | Ping;
