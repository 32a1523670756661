// Turns a new deck, or an edit of a kept one, into the parts that are joined with what is stored.
import type { Face, Pair } from "../../engine/generated/deck.ts";
import { digest } from "../../lib/ids.ts";
import { isEmpty, isSame, type Parts } from "../merge/items.ts";
import { type CompleteDeck, derivedId, type Received, type Row, rowsOf } from "./deckFormat.ts";
import {
  DECK_VERSION,
  faceValue,
  ID,
  type ReceivedValue,
  ROW,
  type RowPart,
  rowsIn,
  type StoredDeck,
  settingsOf,
  WRITER,
} from "./deckParts.ts";
import { arrived, type Pen, type Register, valuesOf, written } from "./register.ts";

/** Gives the parts that it changes. */
export type Edit = (parts: Parts, pen: Pen) => Parts;

/** Far beyond any clock, and far enough below the largest exact number for all later edits. */
const LAST_STAMP = 2 ** 50;
export const asStamp = (time: number) => Math.min(Math.max(Math.trunc(time) || 0, 0), LAST_STAMP);

const arrivedAs = <Value>(value: Value, stamp: number) =>
  arrived(value, stamp, digest(JSON.stringify(value)));

/** A pair whose id derives from it has never been edited, so any edit of it is later. */
function arrivedRow({ id, pair }: Row, place: number, stamp: number): RowPart {
  const isOriginal = id === derivedId(pair);
  const face = (one: Face) =>
    isOriginal || !(one.text || one.picture)
      ? arrived(faceValue(one))
      : arrivedAs(faceValue(one), stamp);
  return [face(pair[0]), face(pair[1]), arrived(true), arrived(place, stamp)];
}

/** It takes the place of the note in `parts`. Of two devices' notes, the later version's stands. */
export function notePart(note: Received, parts: Parts = {}): Register<ReceivedValue> {
  const { settings, pairs, origin = "" } = note;
  const revised = asStamp(note.revised);
  const before = (parts.received as Register<ReceivedValue> | undefined)?.[0]?.[1] ?? -1;
  return arrived([revised, settings, pairs, origin], Math.max(revised, before + 1));
}

/** The parts of a deck that has no history here. They are the same on every device. */
export function partsOf(deck: StoredDeck): Parts {
  const revised = asStamp(deck.revised);
  const parts: Parts = { version: DECK_VERSION, revised, changed: asStamp(deck.changed) };
  parts[ID + deck.id] = 1;
  if (deck.received) parts.received = notePart(deck.received);
  for (const [name, value] of Object.entries(settingsOf(deck)))
    parts[name] = arrivedAs(value, revised);
  for (const [at, row] of rowsOf(deck).entries())
    parts[ROW + row.id] = arrivedRow(row, at, revised);
  return parts;
}

/** Marks a deck as just used, which also outlives any deletion that has not seen this. */
export const touch: Edit = (parts, { writer, stamp }) => ({
  version: DECK_VERSION,
  changed: asStamp(stamp),
  [WRITER + writer]: Math.max(asStamp(stamp), Number(parts[WRITER + writer] ?? 0) + 1),
});

/** `revised` always grows, so that a link made after this edit is newer, whatever the clock says. */
function revision(change: Parts, parts: Parts, pen: Pen): Parts {
  if (isEmpty(change)) return change;
  const revised = Math.max(asStamp(pen.stamp), Number(parts.revised ?? 0) + 1);
  return { ...change, ...touch(parts, pen), revised };
}

/** A place for each row, which is the one that it has unless the order needs another. */
function placesFor(ids: string[], parts: Parts, now: number): number[] {
  const old = ids.map((id) => valuesOf((parts[ROW + id] as RowPart | undefined)?.[3])[0]);
  const places: number[] = [];
  for (let at = 0, next = 0; at < ids.length; at++) {
    while (next < ids.length && (next < at || old[next] === undefined)) next++;
    const [after, last] = [old[next], places.at(-1)];
    // Rows at the end count on from the time, so that two devices' new lists are not shuffled.
    if (after === undefined) places.push(Math.max(now, (last ?? 0) + 1));
    else if (next === at) places.push(after);
    else places.push(after - (after - (last ?? after - 1)) * ((next - at) / (next - at + 1)));
  }
  const follows = (place: number, at: number) =>
    at === 0 ||
    place > Number(places[at - 1]) ||
    (place === places[at - 1] && `${ids[at]}` > `${ids[at - 1]}`);
  return places.every(follows) ? places : ids.map((_, at) => at);
}

function editedRow(old: RowPart, pair: Pair, place: number, pen: Pen): RowPart {
  function face(side: 0 | 1) {
    const [value, shown] = [faceValue(pair[side]), valuesOf(old[side]).slice(0, 1)];
    return isSame([value], shown) ? old[side] : written(old[side], pen, value, shown);
  }
  const [front, back] = [face(0), face(1)];
  const stays = front === old[0] && back === old[1] && valuesOf(old[2]).includes(true);
  const isInPlace = valuesOf(old[3])[0] === place;
  if (stays && isInPlace) return old;
  return [
    front,
    back,
    stays ? old[2] : written(old[2], pen, true),
    isInPlace ? old[3] : written(old[3], pen, place),
  ];
}

/** Makes a kept deck read as `deck` does, and touches nothing that already reads so. */
export const becoming =
  (deck: CompleteDeck): Edit =>
  (parts, pen) =>
    revision(storedAs(deck)(parts, pen), parts, pen);

/** The same, for a change that no person made, and which is therefore no new revision. */
export const storedAs =
  (deck: CompleteDeck): Edit =>
  (parts, pen) => {
    const change: Parts = {};
    for (const [name, value] of Object.entries(settingsOf(deck))) {
      const register = (parts[name] ?? []) as Register<unknown>;
      if ((valuesOf(register)[0] ?? null) !== value) change[name] = written(register, pen, value);
    }
    const left = new Map(rowsIn(parts).map((row) => [row.id, row]));
    const places = placesFor(deck.pair_ids, parts, pen.stamp);
    for (const [at, row] of rowsOf(deck).entries()) {
      const [name, place, shown] = [ROW + row.id, places[at] ?? at, left.get(row.id)];
      left.delete(row.id);
      if (shown?.pair === row.pair && shown.place === place) continue;
      const old = parts[name] as RowPart | undefined;
      const edited = old
        ? editedRow(old, row.pair, place, pen)
        : arrivedRow(row, place, pen.stamp).with(2, written([], pen, true));
      if (edited !== old) change[name] = edited;
    }
    for (const id of left.keys()) {
      const old = parts[ROW + id] as RowPart;
      change[ROW + id] = old.with(2, written(old[2], pen, false));
    }
    return change;
  };

/** Any other value of that face, such as one that has just arrived, stays as a rival. */
export const withFace =
  (id: string, side: 0 | 1, face: Face, replaces: Face[]): Edit =>
  (parts, pen) => {
    const old = parts[ROW + id] as RowPart | undefined;
    if (!old) return {};
    const register = written(old[side], pen, faceValue(face), replaces.map(faceValue));
    const row = old.with(side, register).with(2, written(old[2], pen, true));
    return revision({ [ROW + id]: row }, parts, pen);
  };

export const withName =
  (name: string, replaces: string[]): Edit =>
  (parts, pen) =>
    revision({ name: written(parts.name as Register<string>, pen, name, replaces) }, parts, pen);
