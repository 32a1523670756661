// Messages as Lingui compiles them. The build and the page share this file.

type Cases = Record<string, Compiled>;
type Placeholder = readonly [name: string, kind?: string, cases?: unknown];
export type Compiled = string | readonly (string | Placeholder)[];
export type Values = Record<string, unknown>;

/**
 * What a catalogue files a page's message under: the FNV-1a hash of its English. The page works it
 * out, since an id beside each message would be a tenth of a small chunk, and never compresses.
 */
export function keyOf(english: Compiled, context = ""): string {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify(english) + context)
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x1000193);
  return (hash >>> 0).toString(36);
}

export type Grammar = { numbers: Intl.NumberFormat; plurals: Intl.PluralRules };

/** Fills in `{name}`, `{n, number}`, `{n, plural, …}` and `{x, select, …}`. */
export function fill(message: Compiled, values: Values, grammar: Grammar, count?: number): string {
  const { numbers, plurals } = grammar;
  function textOf(part: string | Placeholder): unknown {
    if (part === "#" && count !== undefined) return numbers.format(count);
    if (typeof part === "string") return part;
    const [name, kind, cases] = part;
    const value = values[name];
    if (kind === "number") return numbers.format(Number(value));
    if (kind !== "plural" && kind !== "select") return value;
    const names = [`${value}`, kind === "plural" ? plurals.select(Number(value)) : "other"];
    const chosen = names.find((one) => Object.hasOwn(cases as Cases, one)) ?? "other";
    const inner = (cases as Cases)[chosen] ?? "";
    return fill(inner, values, grammar, kind === "plural" ? Number(value) : count);
  }
  return (typeof message === "string" ? [message] : message).map(textOf).join("");
}
