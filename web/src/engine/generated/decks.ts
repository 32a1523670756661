// Generated from the Python source by `make types`. Do not edit.
import type { Words } from "./core.ts";

export const MOST_BYTES = 10000000 as const;

export const ARCHIVE_ENDINGS = [
  ".apkg",
  ".colpkg",
  ".docx",
  ".ods",
  ".xlsx"
] as const;

export const MOST_ARCHIVE_BYTES = 100000000 as const;

export const MOST_UNPACKED_BYTES = 200000000 as const;

export const MOST_COLUMNS = 100 as const;

export const SEPARATORS = {
  "\t": "tab",
  ";": "semicolon",
  "|": "bar",
  " - ": "hyphen",
  " – ": "dash",
  " — ": "long dash",
  "=": "equals sign",
  ",": "comma",
  ":": "colon"
} as const;

export const ENCODINGS = {
  "utf-8": "UTF-8",
  "utf-16": "UTF-16",
  "cp1252": "Western (Windows-1252)",
  "mac-roman": "Western (Mac)",
  "cp850": "Western (DOS)",
  "cp1250": "Central European (Windows-1250)",
  "iso8859-2": "Central European (ISO 8859-2)",
  "cp1254": "Turkish (Windows-1254)",
  "cp1257": "Baltic (Windows-1257)",
  "cp1251": "Cyrillic (Windows-1251)",
  "koi8-r": "Cyrillic (KOI8-R)",
  "cp1253": "Greek (Windows-1253)",
  "cp1255": "Hebrew (Windows-1255)",
  "cp1256": "Arabic (Windows-1256)",
  "cp874": "Thai (Windows-874)",
  "cp932": "Japanese (Shift JIS)",
  "euc_jp": "Japanese (EUC)",
  "cp949": "Korean (Windows-949)",
  "gb18030": "Simplified Chinese (GB 18030)",
  "big5": "Traditional Chinese (Big5)"
} as const;

export type Settings = {
  columns?: number[];
  separator?: string;
  row_separator?: string;
  encoding?: string;
  header?: boolean;
  sheet?: string;
  format?: "text" | "markdown" | "json" | "html";
};

export type OtherReading = {
  label: string;
  settings: Settings;
  pairs: [string, string][];
};

export type ShownOtherReading = {
  label: Words;
  settings: Settings;
  pairs: [string, string][];
};

export type Reading = {
  pairs: [string, string][];
  notes: string[];
  settings: Settings;
  column_names: string[];
  sheets: string[];
  languages: [string, string];
  other?: OtherReading;
};

export type Part = {
  name: string;
  pairs: [string, string][];
  languages: [string, string];
  notes?: Words[];
};

export type ShownReading = {
  pairs: [string, string][];
  notes: Words[];
  settings: Settings;
  column_names: Words[];
  sheets: string[];
  languages: [string, string];
  other?: ShownOtherReading;
};
