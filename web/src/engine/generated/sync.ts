// Generated from the Python source by `make types`. Do not edit.

export const PROOF_HEADER = "Sync-Proof" as const;

export const MOST_CHANGE_BYTES = 2000000 as const;

export const MOST_COPY_BYTES = 300000000 as const;

export type Ending = "switched-off" | "key-changed" | "moved";

export type Head = {
  cursor: string;
  changes: number;
  bytes: number;
};

export type Listed = {
  number: number;
  bytes: number;
};

export type Page = {
  from_start: boolean;
  changes: Listed[];
  cursor: string;
  head: Head;
};

export type Appended = {
  previous: string;
  cursor: string;
  head: Head;
};

export type Piece = {
  digest: string;
};

export type Compaction = {
  up_to: string;
  pieces: string[];
};

export type EndCopy = {
  reason: Ending;
};

export type Remembered = {
  value: string | null;
};

export type News = {
  cursor: string | null;
};
