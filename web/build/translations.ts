import { parsePoFile } from "@lingui/format-po";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

type Cases = Record<string, Part[] | number | undefined>;
type Part = string | [name: string, kind?: string, cases?: Cases | string];
type Argument = { name: string; kind?: string; cases: string[] };

/** Every use of a value in a message, those inside its choices too. */
function argumentsOf(parts: Part[]): Argument[] {
  return parts.flatMap((part) => {
    if (typeof part === "string") return [];
    const [name, kind, cases] = part;
    const choices = Object.entries(typeof cases === "object" ? cases : {}).filter(
      (choice): choice is [string, Part[]] => Array.isArray(choice[1]),
    );
    const own = { name, kind, cases: choices.map(([key]) => key) };
    return [own, ...choices.flatMap(([, inner]) => argumentsOf(inner))];
  });
}

const parse = (message: string) => argumentsOf(compileMessageOrThrow(message) as Part[]);
const listed = (names: Iterable<string>) => [...new Set(names)].sort().join(" ");
const parameters = (message: string) =>
  listed([
    ...parse(message).map(({ name }) => `{${name}}`),
    ...(message.match(/<\/?\d+\/?>/g) ?? []),
  ]);
const selections = (message: string) =>
  listed(parse(message).flatMap(({ kind, cases }) => (kind === "select" ? cases : [])));

/** The plural forms that counts take. French has another for millions, which "other" can serve. */
function pluralForms(locale: string): string[] {
  const rules = new Intl.PluralRules(locale);
  return [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count + 1))), "other"];
}

function faultOf(english: string, translation: string, forms: string[]): string | undefined {
  if (!translation) return "is missing";
  try {
    parse(translation);
  } catch {
    return "is not a valid ICU message";
  }
  if (parameters(translation) !== parameters(english))
    return `has "${parameters(translation)}" where the English has "${parameters(english)}"`;
  if (selections(translation) !== selections(english)) return "has other cases than the English";
  for (const { kind, cases } of parse(translation)) {
    // A choice by exact numbers alone, such as "=0" and "other", is no matter of grammar.
    const isGrammar = kind === "plural" && cases.some((key) => !/^(\d+|other)$/.test(key));
    const lacking = forms.find((form) => !cases.includes(form));
    if (isGrammar && lacking) return `lacks the plural form "${lacking}"`;
  }
}

/** What is wrong with each message of a language's catalogue. */
export function translationFaults(po: string, locale: string): string[] {
  const forms = pluralForms(locale);
  return parsePoFile(po).items.flatMap(({ msgid, msgstr, flags, obsolete }) => {
    const fault = !obsolete && faultOf(msgid, flags.fuzzy ? "" : (msgstr[0] ?? ""), forms);
    return fault ? [`The translation of "${msgid}" ${fault}.`] : [];
  });
}
