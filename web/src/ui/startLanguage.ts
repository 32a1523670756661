import type { Messages } from "@lingui/core";
import { i18n } from "./i18n.ts";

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
