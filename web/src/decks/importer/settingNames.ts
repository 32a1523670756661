// What the page calls the separators and encodings that the list reader knows.

import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { ENCODINGS, SEPARATORS } from "../../engine/generated/decks.ts";
import { say } from "../../ui/language/language.ts";

export const SEPARATOR_NAMES: Record<keyof typeof SEPARATORS, MessageDescriptor> = {
  "\t": msg`tab`,
  ";": msg`semicolon`,
  "|": msg`bar`,
  " - ": msg`hyphen`,
  " – ": msg`dash`,
  " — ": msg`long dash`,
  "=": msg`equals sign`,
  ",": msg`comma`,
  ":": msg`colon`,
};

export const ENCODING_NAMES: Record<keyof typeof ENCODINGS, MessageDescriptor> = {
  "utf-8": msg`UTF-8`,
  "utf-16": msg`UTF-16`,
  cp1252: msg`Western (Windows-1252)`,
  "mac-roman": msg`Western (Mac)`,
  cp850: msg`Western (DOS)`,
  cp1250: msg`Central European (Windows-1250)`,
  "iso8859-2": msg`Central European (ISO 8859-2)`,
  cp1254: msg`Turkish (Windows-1254)`,
  cp1257: msg`Baltic (Windows-1257)`,
  cp1251: msg`Cyrillic (Windows-1251)`,
  "koi8-r": msg`Cyrillic (KOI8-R)`,
  cp1253: msg`Greek (Windows-1253)`,
  cp1255: msg`Hebrew (Windows-1255)`,
  cp1256: msg`Arabic (Windows-1256)`,
  cp874: msg`Thai (Windows-874)`,
  cp932: msg`Japanese (Shift JIS)`,
  euc_jp: msg`Japanese (EUC)`,
  cp949: msg`Korean (Windows-949)`,
  gb18030: msg`Simplified Chinese (GB 18030)`,
  big5: msg`Traditional Chinese (Big5)`,
};

/** The separator that was typed, either as itself or by its name in the page's language. */
export function typedSeparator(typed: string | undefined): string | undefined {
  return Object.entries(SEPARATOR_NAMES).find(([, name]) => say(name) === typed)?.[0] ?? typed;
}
