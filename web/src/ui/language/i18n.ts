import { setupI18n } from "@lingui/core";
import { Store } from "../../lib/store.ts";

/**
 * What Lingui's macros call. It starts in English with an empty catalogue, because the build
 * leaves the English of each message in the code that uses it.
 */
export const i18n = setupI18n({ locale: "en", locales: ["en"], messages: { en: {} } });

/** The page's language. The app is drawn again when it changes; a `memo` must watch it itself. */
export const language = new Store("en");
