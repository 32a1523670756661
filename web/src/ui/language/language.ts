import type { MessageDescriptor } from "@lingui/core";
import type { Words } from "../../engine/generated/core.ts";
import { i18n } from "./i18n.ts";
import { listOf } from "./words.ts";

/** The text of a message from Python, or of one made by `msg`, in the page's language. */
export function say(words: Words | MessageDescriptor): string {
  if (!("text" in words)) return i18n._(words);
  if (!Object.hasOwn(i18n.messages, words.id)) return words.text;
  const values = Object.entries(words.values).map(([name, value]) => [name, sayValue(value)]);
  const message = { id: words.id, values: Object.fromEntries(values) };
  return i18n._(message);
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
