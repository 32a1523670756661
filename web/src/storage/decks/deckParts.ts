// A deck as it is stored and merged: named parts, each of which joins by itself. docs/formats.md
// lists them.
import type { Face, Pair } from "../../engine/generated/deck.ts";
import { isSame, type Parts, type Rules } from "../merge/items.ts";
import type { CompleteDeck, Received } from "./deckFormat.ts";
import { isRegister, isStamp, joinRegisters, type Register, valuesOf } from "./register.ts";

export const DECK_VERSION = 3;

/** Values that were written at the same time as the deck's own, and lost. Faces go by pair id. */
type Rivals = { name: string[]; faces: Map<string, [Face[], Face[]]> };

/** Addresses and games name it by `id`, or by another of its `ids`. `changed` orders the library. */
export type StoredDeck = CompleteDeck & {
  id: string;
  changed: number;
  ids?: string[];
  received?: Received;
  rivals?: Rivals;
};

export type FaceValue = [text: string, picture?: string];
export type ReceivedValue = [number, Received["settings"], Received["pairs"], origin: string];

/** A removed row keeps its faces, for an edit that the removal had not seen. */
export type RowPart = [
  front: Register<FaceValue>,
  back: Register<FaceValue>,
  isKept: Register<boolean>,
  place: Register<number>,
];

export const [ROW, ID, WRITER] = ["pair:", "id:", "by:"];

export const storedRow = (parts: Parts) => ({ version: DECK_VERSION, parts });

export const faceValue = ({ text, picture }: Face): FaceValue =>
  picture ? [text, picture] : [text];
const faceOf = ([text, picture]: FaceValue): Face => (picture ? { text, picture } : { text });

export const settingsOf = ({
  name,
  languages,
  sided,
  heard,
  twins,
  learnt,
  every_part,
}: CompleteDeck) => ({
  name,
  frontLanguage: languages[0],
  backLanguage: languages[1],
  frontHeard: Boolean(heard?.[0]),
  backHeard: Boolean(heard?.[1]),
  sided: Boolean(sided),
  twins: Boolean(twins),
  learnt: learnt ?? null,
  everyPart: every_part ?? null,
});

const isText = (value: unknown) => typeof value === "string";
const isSwitch = (value: unknown) => typeof value === "boolean";
const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
const isFace = (value: unknown) => isTexts(value) && (value.length === 1 || value.length === 2);

function isReceived(value: unknown): boolean {
  if (!Array.isArray(value) || value.length !== 4) return false;
  const [revised, settings, pairs, origin] = value;
  return isStamp(revised) && isTexts(settings) && pairs.every(isTexts) && isText(origin);
}

const ROW_VALUES = [isFace, isFace, isSwitch, Number.isFinite];
const REGISTERS = new Map(
  Object.entries({
    name: isText,
    frontLanguage: isText,
    backLanguage: isText,
    frontHeard: isSwitch,
    backHeard: isSwitch,
    sided: isSwitch,
    twins: isSwitch,
    learnt: (side: unknown) => side === null || side === 0 || side === 1,
    everyPart: (value: unknown) => value === null || isSwitch(value),
    received: isReceived,
  }),
);

/** Of two such parts the greater stands. */
const isNumber = (name: string) => /^(version$|revised$|changed$|id:.|by:.)/.test(name);

function isPart(name: string, part: unknown): boolean {
  if (name.startsWith(ROW))
    return (
      Array.isArray(part) &&
      part.length === ROW_VALUES.length &&
      ROW_VALUES.every((isValue, at) => isRegister(part[at], isValue))
    );
  const isValue = REGISTERS.get(name);
  return isValue ? isRegister(part, isValue) : isNumber(name) && isStamp(part);
}

function joinPart(name: string, ours: unknown, theirs: unknown): unknown {
  type Any = Register<unknown>;
  if (isNumber(name)) return Math.max(ours as number, theirs as number);
  if (!name.startsWith(ROW)) return joinRegisters(ours as Any, theirs as Any);
  return (ours as Any[]).map((register, at) =>
    joinRegisters(register, (theirs as Any[])[at] ?? []),
  );
}

/** Those of our parts that theirs change or add, as they are once joined. */
export function newsIn(theirs: Parts, ours: Parts): Parts {
  const news: Parts = {};
  for (const [name, part] of Object.entries(theirs)) {
    const old = ours[name];
    const joined = old === undefined || old === part ? part : joinPart(name, old, part);
    if (old === undefined || !isSame(joined, old)) news[name] = joined;
  }
  return news;
}

const namesAfter = (prefix: string, parts: Parts) =>
  Object.keys(parts).flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));

const isNewer = (parts: Parts) => Number(parts.version) > DECK_VERSION;

export const deckRules = {
  isSound: (parts: Parts) =>
    !isNewer(parts) && Object.entries(parts).every(([name, part]) => isPart(name, part)),
  isNewer,
  join: (ours: Parts, theirs: Parts): Parts => ({ ...ours, ...newsIn(theirs, ours) }),
  versions: (parts: Parts) =>
    Object.fromEntries(
      namesAfter(WRITER, parts).map((writer) => [writer, parts[WRITER + writer] as number]),
    ),
  title: ({ name }: Parts) =>
    isRegister(name, isText) ? valuesOf(name as Register<string>)[0] : undefined,
} satisfies Rules;

type ShownRow = { id: string; pair: Pair; place: number; rivals?: [Face[], Face[]] };

// A row that has not changed gives the same pair, so that it is neither compared nor drawn again.
const shownRows = new WeakMap<RowPart, ShownRow | null>();

function shownRow(id: string, row: RowPart): ShownRow | null {
  if (!valuesOf(row[2]).includes(true)) return null;
  const [front = { text: "" }, ...fronts] = valuesOf(row[0]).map(faceOf);
  const [back = { text: "" }, ...backs] = valuesOf(row[1]).map(faceOf);
  const rivals: ShownRow["rivals"] = fronts.length + backs.length ? [fronts, backs] : undefined;
  return { id, pair: [front, back], place: valuesOf(row[3])[0] ?? 0, rivals };
}

export function rowsIn(parts: Parts): ShownRow[] {
  const rows: ShownRow[] = [];
  for (const name of Object.keys(parts)) {
    if (!name.startsWith(ROW)) continue;
    const part = parts[name] as RowPart;
    if (shownRows.get(part)?.id !== name.slice(ROW.length))
      shownRows.set(part, shownRow(name.slice(ROW.length), part));
    const row = shownRows.get(part);
    if (row) rows.push(row);
  }
  return rows.sort((a, b) => a.place - b.place || (a.id < b.id ? -1 : 1));
}

/** The deck as it reads now. There is none until its name and an id have come. */
export function deckIn(origin: string, parts: Parts): StoredDeck | undefined {
  const values = <Value>(name: string) => valuesOf(parts[name] as Register<Value> | undefined);
  const isOn = (name: string) => values<boolean>(name)[0] ?? false;
  const [name, ...otherNames] = values<string>("name");
  const ids = namesAfter(ID, parts).sort();
  if (name === undefined || ids[0] === undefined) return undefined;
  const rows = rowsIn(parts);
  const heard: [boolean, boolean] = [isOn("frontHeard"), isOn("backHeard")];
  const [learnt = null] = values<0 | 1 | null>("learnt");
  const [every_part = null] = values<boolean | null>("everyPart");
  const [note] = values<ReceivedValue>("received");
  const faces = new Map<string, [Face[], Face[]]>();
  for (const { id, rivals } of rows) if (rivals) faces.set(id, rivals);
  return {
    format: "tilenook-deck",
    version: 2,
    origin,
    id: ids[0],
    ids,
    revised: Number(parts.revised ?? 0),
    changed: Number(parts.changed ?? 0),
    name,
    languages: [values<string>("frontLanguage")[0] ?? "", values<string>("backLanguage")[0] ?? ""],
    sided: isOn("sided"),
    ...(heard.includes(true) && { heard }),
    ...(isOn("twins") && { twins: true }),
    ...(learnt !== null && { learnt }),
    ...(every_part !== null && { every_part }),
    pairs: rows.map(({ pair }) => pair),
    pair_ids: rows.map(({ id }) => id),
    ...(note && {
      received: {
        revised: note[0],
        settings: note[1],
        pairs: note[2],
        ...(note[3] && { origin: note[3] }),
      },
    }),
    rivals: { name: otherNames, faces },
  };
}
