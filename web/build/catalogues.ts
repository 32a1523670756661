import { readFile } from "node:fs/promises";
import { parsePoFile } from "@lingui/format-po";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import type { Plugin } from "vite";
import { keyOf } from "../src/ui/language/compiled.ts";

export const CATALOGUE = /\.po(\?pseudo)?$/;

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "àƀçďēƒĝĥĩĵķĺḿńōƥɋŕśţũṽŵẋŷźÀƁÇĎĒƑĜĤĨĴĶĹḾŃŌƤɊŔŚŢŨṼŴẊŶŹ";

/** Accents every letter and brackets the message, so that other text and any joins stand out. */
function pseudoTranslate(english: string): CompiledMessage {
  const accent = (text: string) =>
    text.replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));
  return ["⟦", ...compileMessageOrThrow(english, accent), "⟧"];
}

/** Python sends Lingui's id, and the page has its own key. A message that names no source gets both. */
function keysOf(english: string, context: string, sources: string[]): string[] {
  const inPage = sources.filter((source) => /\.tsx?\b/.test(source)).length;
  const keys = [];
  if (inPage === 0 || inPage < sources.length) keys.push(generateMessageId(english, context));
  if (inPage > 0 || sources.length === 0) keys.push(keyOf(compileMessageOrThrow(english), context));
  return keys;
}

/** Leaves out what is untranslated, fuzzy or malformed, which the page then says in English. */
export function compileCatalogue(po: string, pseudo: boolean, warn: (text: string) => void) {
  const messages: Record<string, CompiledMessage> = {};
  for (const { msgid, msgctxt, msgstr, flags, obsolete, references } of parsePoFile(po).items) {
    const [translation] = msgstr;
    if (!translation || flags.fuzzy || obsolete) continue;
    const keys = keysOf(msgid, msgctxt ?? "", references);
    if (keys.some((key) => key in messages)) throw new Error(`"${msgid}" has another's key.`);
    try {
      const compiled = pseudo ? pseudoTranslate(msgid) : compileMessageOrThrow(translation);
      for (const key of keys) messages[key] = compiled;
    } catch {
      warn(`The translation of "${msgid}" is not a valid message.`);
    }
  }
  return messages;
}

/** Lets a PO file be imported as its compiled messages, or with ?pseudo as the pseudo-language. */
export function catalogues(): Plugin {
  return {
    name: "tilenook-catalogues",
    load: {
      filter: { id: CATALOGUE },
      async handler(id) {
        const path = id.replace(CATALOGUE, ".po");
        this.addWatchFile(path);
        const po = await readFile(path, "utf8");
        const messages = compileCatalogue(po, id !== path, (text) => this.warn(text));
        const code = `export const url = import.meta.url; export default ${JSON.stringify(messages)};`;
        return { code, moduleType: "js" };
      },
    },
  };
}
