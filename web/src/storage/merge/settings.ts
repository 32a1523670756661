// A setting's one part is its stored text. Progress is joined, and of any other the later wins.
import { digest } from "../../lib/ids.ts";
import { localChanges, PREFIX } from "../../lib/preference.ts";
import type { Device } from "../device.ts";
import { BETTER } from "../upgrades/bests.ts";
import { greater, type Kind, type Parts, type Rules } from "./items.ts";

/** What suits one screen, what can be derived again, and damaged values that were copied aside. */
const STAYS_HERE =
  /^(mines-cell-size|mines-screen-size|mines-places|mines-long-press|mistakes-found)$|:aside:/;

/** Keys to rooms and classes, for whose sake alone a copy is worth keeping. */
const KEYS = /^(made-room|class-key):/;

type Union = { names: RegExp; fits(value: never): boolean; of(values: never[]): unknown };

const areIntegers = (values: unknown) => Array.isArray(values) && values.every(Number.isInteger);

const UNIONS: Union[] = [
  { names: /^learn:solved:/, fits: Number.isInteger, of: (counts) => Math.max(...counts) },
  {
    names: /^learn:put-right$/,
    fits: areIntegers,
    of: (lists: number[][]) => [...new Set(lists.flat())].sort((a, b) => a - b),
  },
  {
    names: /^reflow-path$/,
    fits: areIntegers,
    of: (paths: number[][]) =>
      Array.from({ length: Math.max(...paths.map((marks) => marks.length)) }, (_, at) =>
        Math.max(...paths.map((marks) => marks[at] ?? -Infinity)),
      ),
  },
  {
    names: /^memory-best:/,
    fits: (bests) => areIntegers(Object.keys(BETTER).map((figure) => Object(bests)[figure])),
    of: (all: Record<string, number>[]) =>
      Object.fromEntries(
        Object.entries(BETTER).map(([figure, better]) => [
          figure,
          better(...all.map((bests) => Number(bests[figure]))),
        ]),
      ),
  },
];

/** A setting has no `at` until it is next set. One that is damaged has no version either. */
function opened({ text }: Parts): { version: number; at: number; value?: unknown } {
  try {
    const { version, at, value } = JSON.parse(`${text}`);
    return { version: Number(version) || 0, at: Number(at) || 0, value };
  } catch {
    return { version: 0, at: 0 };
  }
}

export const SETTING_RULES: Rules = {
  isSound: ({ text }) => typeof text === "string",
  isNewer: (parts) => opened(parts).version > 1,
  join(ours, theirs, name) {
    const both = [ours, theirs].filter(({ text }) => text !== undefined);
    const union = UNIONS.find(({ names }) => names.test(name));
    const values = both
      .map(opened)
      .flatMap(({ version, value }) =>
        version === 1 && union?.fits(value as never) ? [value] : [],
      );
    if (union && values.length > 0)
      return { text: JSON.stringify({ version: 1, value: union.of(values as never[]) }) };
    const [first = {}, second = first] = both;
    return greater(first, second, (parts) => {
      const { version, at } = opened(parts);
      return [version, at, `${parts.text}`.length];
    });
  },
  versions: (parts) => ({ at: opened(parts).at }),
  title: (parts) => Object(opened(parts).value).title,
};

/** The entries of local storage whose keys start so, by the rest of their keys. */
export const entriesUnder = (device: Device, prefix: string) =>
  Object.entries<string>(device.local()).flatMap(([key, text]): [string, string][] =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), text]] : [],
  );

/** Writes or removes an entry, and tells this tab as the browser tells the others. */
export function writeLocal(device: Device, key: string, text: string | null): void {
  if (text === null) device.local().removeItem(key);
  else device.local().setItem(key, text);
  localChanges.emit(key);
}

export const travellingSettings = (device: Device) =>
  entriesUnder(device, PREFIX).filter(([name]) => !STAYS_HERE.test(name));

export function settingKind(device: Device): Kind {
  function read(name: string): Parts {
    const text = device.local().getItem(PREFIX + name);
    return text === null ? {} : SETTING_RULES.join({ text }, {}, name);
  }
  return {
    ...SETTING_RULES,
    isSound: (parts, name) => SETTING_RULES.isSound(parts, name) && !SETTING_RULES.isNewer?.(parts),
    marks: async () =>
      new Map(travellingSettings(device).map(([name, text]) => [name, digest(text)])),
    hasWork: async () => travellingSettings(device).some(([name]) => KEYS.test(name)),
    read: async (name) => read(name),
    write: async (name, parts) =>
      writeLocal(device, PREFIX + name, `${SETTING_RULES.join(read(name), parts, name).text}`),
    erase: async (name) => writeLocal(device, PREFIX + name, null),
    watch: (onChange) =>
      localChanges.subscribe((key) => {
        const name = key.slice(PREFIX.length);
        if (key.startsWith(PREFIX) && !STAYS_HERE.test(name)) onChange(name);
      }),
  };
}
