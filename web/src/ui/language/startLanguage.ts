import type { Messages } from "@lingui/core";
import { ROOT_URL } from "../../lib/address.ts";
import { Preference } from "../../lib/preference.ts";
import { i18n, language } from "./i18n.ts";
import { bestLanguage } from "./languageTags.ts";

type Catalogue = { default: Messages; url?: string };

const FILES = import.meta.glob<Catalogue>(["../../locales/*.po", "!**/en.po"]);
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;
/** English with every letter accented. Its dates and lists are Greek, so that they differ too. */
const PSEUDO = "pseudo";

/** Every file in `locales` is a language. English needs none: it is in the code. */
export const LANGUAGES = [
  "en",
  ...Object.keys(FILES).map((path) => path.replace(/.*\/|\.po/g, "")),
];

/** Null follows the browser. */
const chosenLanguage = new Preference<string | null>(
  "language",
  null,
  (value) => value === null || typeof value === "string",
);

export const browserLanguage = () => bestLanguage(navigator.languages, LANGUAGES) ?? "en";

const wantedLanguage = () =>
  bestLanguage([chosenLanguage.get() ?? ""], LANGUAGES) ?? browserLanguage();

/** Takes the language of `?lang=`, or else the one chosen before, or else the browser's. */
export async function startLanguage(): Promise<void> {
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  const known = bestLanguage([asked], LANGUAGES);
  if (known) chosenLanguage.set(known);
  // Without its catalogue the page stays as it is.
  addEventListener("languagechange", () => activateWanted().catch(() => {}));
  await (asked === PSEUDO ? activatePseudo() : activateWanted()).catch(() => {});
}

const fetchCatalogue = (tag: string) => FILES[`../../locales/${tag}.po`]?.();

let choices = 0;

/** Changes the page's language where it stands. Without the catalogue it rejects, and changes nothing. */
export async function chooseLanguage(tag: string | null): Promise<void> {
  const choice = ++choices;
  await fetchCatalogue(tag ?? browserLanguage());
  if (choice !== choices) return;
  chosenLanguage.set(tag);
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) {
    address.searchParams.delete("lang");
    history.replaceState(history.state, "", address);
  }
  return activateWanted();
}

async function activateWanted(): Promise<void> {
  const tag = wantedLanguage();
  const catalogue = await fetchCatalogue(tag);
  // Another may have been chosen while this one was on its way.
  if (tag !== wantedLanguage()) return;
  activate(tag, tag, catalogue?.default ?? {});
  if (catalogue?.url) keepForOffline(tag, catalogue.url).catch(() => {});
}

async function activatePseudo(): Promise<void> {
  activate("en-XA", "el", (await import("../../locales/en.po?pseudo")).default);
}

function activate(tag: string, locale: string, messages: Messages): void {
  // Boards show the digits 0 to 9, so the sentences about them do too.
  i18n.loadAndActivate({ locale, locales: [`${locale}-u-nu-latn`], messages });
  language.set(tag);
}

/** Tells the browser which language the page is now drawn in. */
export function markLanguage(tag: string): void {
  document.documentElement.lang = tag;
  document.documentElement.dir = RIGHT_TO_LEFT.test(tag) ? "rtl" : "ltr";
}

/** The service worker answers from this cache, and takes its languages into each later build. */
async function keepForOffline(tag: string, url: string): Promise<void> {
  const cache = await caches.open(`tilenook languages ${ROOT_URL}`);
  if (await cache.match(url, { ignoreVary: true })) return;
  const older = (await cache.keys()).filter((kept) => kept.url.includes(`/locales/${tag}.`));
  await cache.add(url);
  await Promise.all(older.map((kept) => cache.delete(kept)));
}
