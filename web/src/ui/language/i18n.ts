import { Store } from "../../lib/store.ts";
import { type Compiled, fill, type Grammar, keyOf, type Values } from "./compiled.ts";

/** What the build leaves of a macro. Python's messages have an id, and the page's have none. */
export type Message = { id?: string; message?: Compiled; context?: string; values?: Values };
type Catalogue = { locale: string; locales?: string[]; messages: Record<string, Compiled> };

/**
 * What Lingui's macros call. It starts in English with an empty catalogue, because the build
 * leaves the English of each message in the code that uses it.
 */
class I18n {
  locale = "en";
  locales = ["en"];
  messages: Catalogue["messages"] = {};
  private grammar: Grammar | undefined;

  loadAndActivate({ locale, locales = [locale], messages }: Catalogue): void {
    Object.assign(this, { locale, locales, messages, grammar: undefined });
  }

  _({ message, context, id = keyOf(message ?? "", context), values = {} }: Message): string {
    this.grammar ??= {
      numbers: new Intl.NumberFormat([...this.locales, "en"]),
      plurals: new Intl.PluralRules([...this.locales, "en"]),
    };
    const translation = Object.hasOwn(this.messages, id) ? this.messages[id] : undefined;
    return fill(translation ?? message ?? id, values, this.grammar);
  }
}

export const i18n = new I18n();

/** The page's language. The app is drawn again when it changes; a `memo` must watch it itself. */
export const language = new Store("en");
