// Generated from the Python source by `make types`. Do not edit.

export const MOST_DECK_FILE_BYTES = 100000000 as const;

export const MOST_ROWS = 50000 as const;

export const PICTURE_NAME = "sha256:[0-9a-f]{64}" as const;

export const PICTURE_TYPES = [
  "image/png",
  "image/jpeg",
  "image/webp"
] as const;

export type Face = {
  text: string;
  picture?: string;
  lang?: string;
  heard?: boolean;
  stock?: boolean;
};

export type Pair = [Face, Face];

export type Deck = {
  format: "tilenook-deck";
  version: number;
  name: string;
  languages: [string, string];
  sided: boolean;
  pairs: Pair[];
  heard?: [boolean, boolean];
  twins?: boolean;
  origin?: string;
  revised?: number;
  pair_ids?: string[];
  pictures?: Record<string, string>;
  learnt?: 0 | 1;
  every_part?: boolean;
};
