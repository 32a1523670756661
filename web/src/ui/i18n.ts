import { setupI18n } from "@lingui/core";

/**
 * What Lingui's macros call. It starts in English with an empty catalogue, because the build
 * leaves the English of each message in the code that uses it.
 */
export const i18n = setupI18n({ locale: "en", messages: { en: {} } });
