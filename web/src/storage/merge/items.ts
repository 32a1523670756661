// All that a person has is a set of items. Each has a lasting key, such as "deck:<id>", and parts.

/** Plain JSON by name. Each part joins by itself, so some of an item's parts are an item too. */
export type Parts = Record<string, unknown>;

export type Item = { key: string; parts: Parts };

/** Numbers that only grow. An edit raises one of them, or adds one. */
export type Versions = Record<string, number>;

/** How the items of one kind join. It is pure. */
export type Rules = {
  /** False for parts that are damaged. It may throw instead. */
  isSound(parts: Parts, id: string): boolean | Promise<boolean>;
  /** Whether a newer tilenook wrote them. They are then kept until this one has been updated. */
  isNewer?(parts: Parts): boolean;
  /** The same in any order, and however often it is done. Either side may be empty. */
  join(ours: Parts, theirs: Parts, id: string): Parts;
  /** What a deletion of these parts has seen. A kind without it is never deleted. */
  versions?(parts: Parts): Versions;
  /** Each part is a thing of its own, and is deleted by itself. */
  partsStandAlone?: boolean;
  /** What to call it in a list or a fault. The parts may be damaged. */
  title?(parts: Parts): string | undefined;
};

/** The items of one kind on a device. Each function rejects if storage fails. */
export type Kind = Rules & {
  /** The ids of those that travel, each with a text that changes whenever its item does. */
  marks(): Promise<Map<string, string>>;
  /** Whether there is any that a person would miss. */
  hasWork?(): Promise<boolean>;
  /** Empty if it is not here. */
  read(id: string): Promise<Parts>;
  /** Stores the join of what was `read` with something else, and keeps any edit made meanwhile. */
  write(id: string, parts: Parts): Promise<void>;
  /** Stores at once some of those that are not here, and gives their marks by their ids. */
  addAll?(items: [id: string, parts: Parts][]): Promise<Map<string, string>>;
  /** Takes these parts out of storage. The collection has kept them, and a marker. */
  erase?(id: string, parts: Parts): Promise<void>;
  /** Reports the id of each that changes, in this tab or another. */
  watch(onChange: (id: string) => void): void;
};

const inOrder = (_key: string, value: unknown) =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same text for equal values, whatever the order of their fields. */
export const canonical = (value: unknown): string => JSON.stringify(value, inOrder);

export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b) || canonical(a) === canonical(b);

export const isEmpty = (parts: Parts) => Object.keys(parts).length === 0;

export function splitKey(key: string): [kind: string, id: string] {
  const colon = key.indexOf(":");
  return [key.slice(0, colon), key.slice(colon + 1)];
}

/** Of two values, the one whose figures are greater. A tie is broken the same way everywhere. */
export function greater<Value>(a: Value, b: Value, figures: (value: Value) => number[]): Value {
  const [ofA, ofB] = [figures(a), figures(b)];
  const lead = ofA.map((figure, at) => figure - (ofB[at] ?? 0)).find(Boolean);
  return (lead ? lead > 0 : canonical(a) >= canonical(b)) ? a : b;
}
