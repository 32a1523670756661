import type { MessageDescriptor, Messages } from "@lingui/core";
import type { Words } from "../engine/generated/core.ts";
import { i18n } from "./i18n.ts";
import { listOf } from "./words.ts";

type Language = {
  /** The value of `<html lang>`. */
  tag: string;
  direction: "ltr" | "rtl";
  /** The locale that chooses plural forms and writes numbers, dates and lists. */
  locale: string;
  catalogue: () => Promise<{ default: Messages }>;
};

const ENGLISH: Language = {
  tag: "en",
  direction: "ltr",
  locale: "en",
  catalogue: async () => ({ default: {} }),
};

/** English with every letter accented. Its dates and lists are Greek, so that they differ too. */
const PSEUDO: Language = {
  tag: "en-XA",
  direction: "ltr",
  locale: "el",
  catalogue: () => import("../locales/en.po?pseudo"),
};

/** The languages that have a catalogue, by the name that `?lang=` gives. */
const LANGUAGES = new Map<string | null, Language>([["pseudo", PSEUDO]]);

/** Fetches the catalogue of the language asked for. English needs none, and is the fallback. */
export async function startLanguage(): Promise<void> {
  const asked = LANGUAGES.get(new URLSearchParams(location.search).get("lang"));
  await activate(asked ?? ENGLISH).catch(() => activate(ENGLISH));
}

async function activate({ tag, direction, locale, catalogue }: Language): Promise<void> {
  i18n.loadAndActivate({ locale, messages: (await catalogue()).default });
  document.documentElement.lang = tag;
  document.documentElement.dir = direction;
}

/** The text of a message from Python, or of one made by `msg`, in the page's language. */
export function say(words: Words | MessageDescriptor): string {
  if (!("text" in words)) return i18n._(words);
  if (!Object.hasOwn(i18n.messages, words.id)) return words.text;
  const values = Object.entries(words.values).map(([name, value]) => [name, sayValue(value)]);
  return i18n._(words.id, Object.fromEntries(values));
}

/** A table of names in the page's language, such as the options of a menu. */
export function sayEach(names: Record<string, MessageDescriptor>): Record<string, string> {
  return Object.fromEntries(Object.entries(names).map(([key, name]) => [key, say(name)]));
}

/** A number stays a number, so that it can choose a plural form. */
function sayValue(value: Words["values"][string]): string | number {
  if (Array.isArray(value)) return listOf(value.map((item) => String(sayValue(item))));
  return typeof value === "object" ? say(value) : value;
}

/** A server of an earlier release sends only the English. */
export function refusalText(refusal: { message: string; words?: Words | null }): string {
  return refusal.words ? say(refusal.words) : refusal.message;
}
