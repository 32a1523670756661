// A deletion is a marker that says what it had seen. A thing is deleted while a marker has seen all
// of it, so an edit from elsewhere outlives the deletion, whatever either clock said.
import { digest } from "../../lib/ids.ts";
import { canonical, isEmpty, type Parts, type Rules, type Versions } from "./items.ts";

/** Each deletion and each restoring takes a `turn`, so an odd one is in force. `at` is only shown. */
type Marker = { turn: number; at: number; seen: Versions };

export type Markers = Record<string, Marker>;

/** All that is known of an item. */
export type State = { content: Parts; markers: Markers };

const PREFIX = "deleted:";

const isInForce = ({ turn }: Marker) => turn % 2 === 1;

export function stateOf(parts: Parts): State {
  const all = Object.entries(parts);
  const those = (areMarkers: boolean) =>
    Object.fromEntries(all.filter(([name]) => name.startsWith(PREFIX) === areMarkers));
  return { content: those(false), markers: those(true) as Markers };
}

export const isMarker = ({ turn, at, seen }: Marker) =>
  Number.isSafeInteger(turn) && Math.abs(at) < 8e15 && Object.values(seen).every(Number.isFinite);

function joinMarker(ours: Marker | undefined, theirs: Marker): Marker {
  if (!ours) return theirs;
  if (ours.turn !== theirs.turn) return ours.turn > theirs.turn ? ours : theirs;
  const seen = new Map(Object.entries(ours.seen));
  for (const [name, version] of Object.entries(theirs.seen))
    seen.set(name, Math.max(version, seen.get(name) ?? version));
  return { turn: ours.turn, at: Math.max(ours.at, theirs.at), seen: Object.fromEntries(seen) };
}

export function joinStates(rules: Rules, id: string, ours: State, theirs: State): State {
  const markers = { ...ours.markers };
  for (const [name, marker] of Object.entries(theirs.markers))
    markers[name] = joinMarker(markers[name], marker);
  return { content: rules.join(ours.content, theirs.content, id), markers };
}

/** What can be deleted by itself: the whole, or else each part. */
export function thingsIn(rules: Rules, content: Parts): Parts[] {
  if (rules.partsStandAlone) return Object.entries(content).map(([name, one]) => ({ [name]: one }));
  return isEmpty(content) ? [] : [content];
}

/** The markers in force that have seen all of a thing. */
export function markersOver(rules: Rules, markers: Markers, thing: Parts): [string, Marker][] {
  const inForce = Object.entries(markers).filter(([, marker]) => isInForce(marker));
  if (inForce.length === 0 || !rules.versions) return [];
  const versions = Object.entries(rules.versions(thing));
  return inForce.filter(([, { seen }]) =>
    versions.every(([name, version]) => (seen[name] ?? -Infinity) >= version),
  );
}

export function liveAndDeleted(rules: Rules, { content, markers }: State): [Parts, Parts] {
  const [live, deleted] = [{}, {}];
  for (const thing of thingsIn(rules, content))
    Object.assign(markersOver(rules, markers, thing).length > 0 ? deleted : live, thing);
  return [live, deleted];
}

export function withDeleted(rules: Rules, markers: Markers, thing: Parts, at: number): Markers {
  const seen = rules.versions?.(thing) ?? {};
  const name = PREFIX + (rules.partsStandAlone ? digest(canonical(seen)) : "");
  const last = markers[name];
  const turn = last && isInForce(last) ? last.turn : (last?.turn ?? 0) + 1;
  return { ...markers, [name]: joinMarker(last, { turn, at, seen }) };
}

export function withRestored(rules: Rules, markers: Markers, content: Parts): Markers {
  const lifted = thingsIn(rules, content)
    .flatMap((thing) => markersOver(rules, markers, thing))
    .map(([name, { turn, at }]) => [name, { turn: turn + 1, at, seen: {} }]);
  return { ...markers, ...Object.fromEntries(lifted) };
}
