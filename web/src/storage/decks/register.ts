// One value that several tabs and devices may edit without seeing each other's edits. An edit
// replaces only what it was made from. Of the values that are left, the latest wins, and the others
// stay as its rivals. So a wrong clock can choose the wrong winner, but cannot lose a value.

/** A writer's last edit. It has no value once another edit has replaced it. */
type Entry<Value> = [writer: string, stamp: number, value?: Value];

/** One entry for each writer, in the order of their names. Values hold no objects, only lists. */
export type Register<Value> = Entry<Value>[];

/** Who edits, and when by their own clock. */
export type Pen = { writer: string; stamp: number };

/** Begins the writer's name for a value that came in a list, a link or an older stored deck. */
const ARRIVED = "=";

const text = (value: unknown) => JSON.stringify(value);
const stands = (entry: Entry<unknown>) => entry.length === 3;
const byWriter = ([a]: Entry<unknown>, [b]: Entry<unknown>) => (a < b ? -1 : 1);

/** Every device that is given this value makes the same entry. Values of one `name` are no rivals. */
export const arrived = <Value>(value: Value, stamp = 0, name = ""): Register<Value> => [
  [ARRIVED + name, stamp, value],
];

function later<Value>(a: Entry<Value>, b: Entry<Value>): Entry<Value> {
  const isReplaced = !stands(a) || !stands(b);
  // A value that was replaced does not come back just because a newer link still holds it.
  if (isReplaced && (a[0].startsWith(ARRIVED) || a[1] === b[1]))
    return [a[0], Math.max(a[1], b[1])];
  if (a[1] !== b[1]) return a[1] > b[1] ? a : b;
  return text(a[2]) >= text(b[2]) ? a : b;
}

export function joinRegisters<Value>(ours: Register<Value>, theirs: Register<Value>) {
  const entries = new Map(ours.map((entry) => [entry[0], entry]));
  for (const entry of theirs) entries.set(entry[0], later(entries.get(entry[0]) ?? entry, entry));
  return [...entries.values()].sort(byWriter);
}

/** The winner and then its rivals, each once. A value from before any edit is nobody's rival. */
export function valuesOf<Value>(register: Register<Value> = []): Value[] {
  const standing = register.filter(stands);
  if (standing.length < 2) return standing.map(([, , value]) => value as Value);
  const ranked = standing.sort((a, b) => b[1] - a[1]).filter(([, stamp], at) => stamp || !at);
  return [...new Map(ranked.map(([, , value]) => [text(value), value as Value])).values()];
}

/** Makes `value` the winner, in place of the values that it `replaces`, or else of all. */
export function written<Value>(
  register: Register<Value>,
  pen: Pen,
  value: Value,
  replaces?: Value[],
): Register<Value> {
  const gone = replaces && new Set([...replaces, value].map(text));
  const entries = register.map(
    ([writer, stamp, old]): Entry<Value> =>
      old !== undefined && gone && stamp > 0 && !gone.has(text(old))
        ? [writer, stamp, old]
        : [writer, stamp],
  );
  // The writer's own earlier value may be among the rivals that stay.
  let { writer } = pen;
  while (entries.some((entry) => entry[0] === writer && stands(entry))) writer += "+";
  const stamp = Math.max(pen.stamp, ...register.map((entry) => entry[1] + 1));
  return joinRegisters(entries, [[writer, stamp, value]]);
}

export const isStamp = (stamp: unknown) => Number.isSafeInteger(stamp) && (stamp as number) >= 0;

export const isRegister = (register: unknown, isValue: (value: unknown) => boolean): boolean =>
  Array.isArray(register) &&
  register.every(
    (entry, at) =>
      Array.isArray(entry) &&
      typeof entry[0] === "string" &&
      (at === 0 || register[at - 1][0] < entry[0]) &&
      isStamp(entry[1]) &&
      (entry.length === 2 || (entry.length === 3 && isValue(entry[2]))),
  );
