import { plural, t } from "@lingui/core/macro";
import type { Figure } from "../../engine/generated/core.ts";
import { i18n } from "./i18n.ts";

/** "03:07"; the minutes go on past 59. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const twoDigits = (value: number) => `${value}`.padStart(2, "0");
  return `${twoDigits(Math.floor(seconds / 60))}:${twoDigits(seconds % 60)}`;
}

export function dateTime(moment: number): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return new Date(moment).toLocaleString(dateLocale(), style);
}

/** Such as "31 Jan 2027" for "2027-01-31". */
export function dayName(date: string): string {
  const day = new Date(`${date}T12:00`);
  return Number.isNaN(+day) ? date : day.toLocaleDateString(dateLocale(), { dateStyle: "medium" });
}

/** Such as "31 Jan". */
export function dayAndMonth(moment: number): string {
  return new Date(moment).toLocaleDateString(dateLocale(), { day: "numeric", month: "short" });
}

/** Dates follow the reader's region where the browser names one for the page's language. */
function dateLocale(): string {
  const regional = navigator.languages.find((tag) => tag.startsWith(`${i18n.locale}-`));
  return `${new Intl.Locale(regional ?? i18n.locale, { numberingSystem: "latn" })}`;
}

// Making a format costs many times what using it does, and a markbook has thousands of numbers.
const numberFormats = new Map<string, Intl.NumberFormat>();

/** "2,500", or as the options say. */
export function numeral(value: number, options?: Intl.NumberFormatOptions): string {
  const key = JSON.stringify([i18n.locales, options]);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(i18n.locales, options);
  numberFormats.set(key, format);
  return format.format(value);
}

/** "1.23 s". */
export function inSeconds(milliseconds: number): string {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const seconds = numeral(milliseconds / 1000, digits);
  return t`${seconds} s`;
}

/** A figure in its unit: "12 moves", "85%" for 85, or a plain number of at most two decimals. */
export function amount(value: number, unit: Figure["unit"]): string {
  const count = Math.round(value * 100) / 100;
  if (unit === "moves") return plural(count, { one: "# move", other: "# moves" });
  return unit === "percent" ? numeral(value / 100, { style: "percent" }) : numeral(count);
}

/** "a, b and c". English has no comma before "and", as in the messages from Python. */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(i18n.locale === "en" ? "en-GB" : i18n.locale).format(items);
}

/** What stands between two short facts. A middle dot looks just like the zero of the Arabic script. */
export const separator = () => (/^(ar|ckb|fa|ps|sd|ug|ur)\b/.test(i18n.locale) ? "، " : " · ");

/** "31 Jan · 3BV 7". Right to left, each fact is isolated, or those in Latin letters would run together. */
export function factsOf(...facts: string[]): string {
  const between = separator();
  return facts.map((fact) => (between === " · " ? fact : `\u2068${fact}\u2069`)).join(between);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Such as "German" for "de". A tag from a file may be anything, and is then given as it is. */
export function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames(i18n.locale, { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
