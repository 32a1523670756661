// A link or a file has no history. Comparing it with the version that was last received tells what
// its sender edited, and those edits are then joined with ours as another device's would be.
import type { Deck, Face, Pair } from "../../engine/generated/deck.ts";
import { digest, newId } from "../../lib/ids.ts";
import {
  asStamp,
  becoming,
  type Edit,
  notePart,
  touch,
  withFace,
  withName,
} from "../../storage/decks/deckEdits.ts";
import {
  type CompleteDeck,
  derivedId,
  fromRows,
  type Received,
  type Row,
  rowsOf,
  sameContent,
} from "../../storage/decks/deckFormat.ts";
import { deckRules, type StoredDeck } from "../../storage/decks/deckParts.ts";
import { isBlank, pairKey } from "../combining.ts";
import { SIDES, type Side, withSide } from "../sides.ts";

const SETTINGS = ["name", "languages", "sided", "heard", "twins", "learnt", "every_part"] as const;
export type Setting = (typeof SETTINGS)[number];

/** A pair with and without a change. It is missing from one where it was added or removed. */
export type Difference = { id: string; ours?: Pair; theirs?: Pair };

/** A face or a setting that both have changed. */
export type Conflict = { key: string } & (
  | { setting: Setting }
  | { id: string; side: Side; number: number; ours: Pair; theirs: Pair }
);

/** `takeTheirs` holds the keys of the conflicts that the newer version wins. */
export type Choices = { keepOwn: boolean; takeTheirs: ReadonlySet<string> };

type Changer = "nobody" | "we" | "they" | "both";

const digestOf = (value: unknown) => digest(JSON.stringify(value ?? null));
const faceDigest = ({ text, picture }: Face) => digestOf([text.trim(), picture ?? ""]);

/** What is noted of a deck that came from someone else, to tell later edits from their own. */
export const receipt = (deck: CompleteDeck): Received => ({
  revised: deck.revised,
  settings: SETTINGS.map((name) => digestOf(deck[name])),
  pairs: rowsOf(deck).map(({ id, pair }) => [id, faceDigest(pair[0]), faceDigest(pair[1])]),
  origin: deck.origin,
});

const lastKnown = (deck: StoredDeck) => deck.received?.revised ?? deck.revised;

const hasOrigin = (ours: StoredDeck, { origin }: CompleteDeck) =>
  ours.origin === origin || ours.received?.origin === origin;

/** A list that was pasted again, or a link of version 1, has a new origin but mostly the same ids. */
function isRemake(ours: StoredDeck, theirs: CompleteDeck): boolean {
  if (ours.name !== theirs.name) return false;
  const ids = new Set(theirs.pair_ids);
  return 2 * ours.pair_ids.filter((id) => ids.has(id)).length > ours.pair_ids.length;
}

/** The kept deck of which `theirs` is another version, unless this very version is kept. */
export function keptVersion(all: StoredDeck[], theirs: CompleteDeck): StoredDeck | undefined {
  if (all.some((ours) => sameContent(ours, theirs))) return undefined;
  const latestFirst = all.toSorted((a, b) => lastKnown(b) - lastKnown(a));
  return (
    latestFirst.find((ours) => hasOrigin(ours, theirs)) ??
    latestFirst.find((ours) => isRemake(ours, theirs))
  );
}

/** A link of version 1 has no time, so a different one may be newer. */
export const isNewer = (theirs: CompleteDeck, ours: StoredDeck) =>
  theirs.revised > lastKnown(ours) || (theirs.revised === 0 && !hasOrigin(ours, theirs));

/** Where both sides added the same pair, it takes our id, which our progress is kept under. */
function withOurIds(theirs: CompleteDeck, ours: StoredDeck): CompleteDeck {
  const [ourIds, theirIds] = [new Set(ours.pair_ids), new Set(theirs.pair_ids)];
  const onlyOurs = rowsOf(ours).filter(({ id }) => !theirIds.has(id));
  const idOf = new Map(onlyOurs.map(({ id, pair }) => [pairKey(pair), id]));
  const aligned = ({ id, pair }: Row) => ({
    id: ourIds.has(id) ? id : (idOf.get(pairKey(pair)) ?? id),
    pair,
  });
  return { ...theirs, ...fromRows(rowsOf(theirs).map(aligned)) };
}

/**
 * Whether a face is as it was received. A note of version 2 has one digest for the whole pair, and
 * with no note there is only the id. Either shows an unchanged face beside the `other` version's.
 */
function isAsNoted(noted: string[], side: Side, pair: Pair, other = pair): boolean {
  if (noted.length === SIDES.length) return noted[side] === faceDigest(pair[side]);
  return [pair, withSide(other, side, pair[side])].some(
    (one) => digest(pairKey(one)) === noted[0] || derivedId(one) === noted[0],
  );
}

function changer(isSame: boolean, weKept: boolean, theyKept: boolean): Changer {
  if (isSame) return "nobody";
  if (weKept === theyKept) return "both";
  return weKept ? "they" : "we";
}

/** Their order, with each row that only we have after the one that it follows here. */
function inOrder(ours: string[], theirs: string[]): string[] {
  const followers = new Map(theirs.map((id): [string, string[]] => [id, []]));
  const first: string[] = [];
  const last: string[] = [];
  const end = ours.findLastIndex((id) => followers.has(id));
  let run = first;
  for (const [at, id] of ours.entries()) {
    if (followers.has(id)) run = followers.get(id) ?? run;
    else (at > end ? last : run).push(id);
  }
  return [...first, ...[...followers].flatMap(([id, after]) => [id, ...after]), ...last];
}

const pairsById = (deck: CompleteDeck) => new Map(rowsOf(deck).map(({ id, pair }) => [id, pair]));

/** What an update would bring, what was changed here, and the edit that makes the update. */
export function planUpdate(kept: StoredDeck, given: CompleteDeck) {
  const newer = withOurIds(given, kept);
  const [ourPairs, theirPairs] = [pairsById(kept), pairsById(newer)];
  // A deck of version 1 that has never been edited is as it came.
  const isAsItCame = kept.revised === 0 && kept.origin === given.origin;
  const received = kept.received ?? (isAsItCame ? receipt(kept) : undefined);
  const notes = new Map(received?.pairs.map(([id, ...digests]) => [id, digests]));
  const numbers = new Map(kept.pair_ids.map((id, at) => [id, at + 1]));
  const [incoming, own, conflicts] = [[] as Difference[], [] as Difference[], [] as Conflict[]];

  /** A removal gives way to an edit that it has not seen. */
  function changerOfRow(id: string, pair: Pair, holder: "we" | "they"): Changer {
    const noted = notes.get(id);
    const isUnedited = noted && SIDES.every((side) => isAsNoted(noted, side, pair));
    if (!isUnedited) return holder;
    return holder === "we" ? "they" : "we";
  }

  const rows = inOrder(kept.pair_ids, newer.pair_ids).map((id) => {
    const [ours, theirs] = [ourPairs.get(id), theirPairs.get(id)];
    if (!ours || !theirs) {
      const by = changerOfRow(id, (ours ?? theirs) as Pair, ours ? "we" : "they");
      if (theirs || (ours && !isBlank(ours)))
        (by === "we" ? own : incoming).push({ id, ours, theirs });
      return { id, ours, theirs, by: [by, by] };
    }
    const noted = notes.get(id) ?? [id];
    const by = SIDES.map((side) =>
      changer(
        faceDigest(ours[side]) === faceDigest(theirs[side]),
        isAsNoted(noted, side, ours, theirs),
        isAsNoted(noted, side, theirs, ours),
      ),
    );
    const without = (who: Changer) =>
      SIDES.map((side) => (by[side] === who ? theirs : ours)[side]) as Pair;
    if (by.includes("they")) incoming.push({ id, ours, theirs: without("they") });
    if (by.includes("we")) own.push({ id, ours, theirs: without("we") });
    for (const side of SIDES)
      if (by[side] === "both")
        conflicts.push({
          key: `${id} ${side}`,
          id,
          side,
          number: numbers.get(id) ?? 0,
          ours,
          theirs,
        });
    return { id, ours, theirs, by };
  });

  const settings = SETTINGS.map((setting, at) => {
    const [ours, theirs] = [digestOf(kept[setting]), digestOf(newer[setting])];
    const noted = received && (received.settings[at] ?? digestOf(null));
    const by = changer(ours === theirs, ours === noted, theirs === noted);
    if (by === "both") conflicts.unshift({ key: setting, setting });
    return { setting, by };
  });

  function updated(keepOwn: boolean, takesTheirs: (key: string) => boolean): CompleteDeck {
    const isOurs = (by: Changer | undefined, key: string) =>
      by === "both" ? !takesTheirs(key) : by === "we" && keepOwn;
    const chosen = rows.flatMap(({ id, ours, theirs, by }) => {
      const faces = SIDES.map(
        (side) => (isOurs(by[side], `${id} ${side}`) ? ours : theirs)?.[side],
      );
      return faces[0] ? [{ id, pair: faces as Pair }] : [];
    });
    const values: Partial<Deck> = Object.fromEntries(
      settings.map(({ setting, by }) => [setting, (isOurs(by, setting) ? kept : newer)[setting]]),
    );
    return { ...kept, ...values, ...fromRows(chosen) };
  }

  function update({ keepOwn, takeTheirs }: Choices): { deck: CompleteDeck; edit: Edit } {
    const deck = updated(keepOwn, (key) => takeTheirs.has(key));
    const edit: Edit = (parts, pen) => {
      // The sender's edits are of the time when they were made, whenever they are taken in.
      const sender = { writer: digest(newId()), stamp: asStamp(newer.revised) };
      const result = deckRules.join(parts, becoming(deck)(parts, sender));
      // What loses a conflict is written and then written over, so that it stays as a rival.
      for (const conflict of conflicts) {
        const wins = takeTheirs.has(conflict.key);
        const inTurn = <Value>(ours: Value, theirs: Value) =>
          wins ? [ours, theirs] : [theirs, ours];
        const writes =
          "side" in conflict
            ? inTurn(conflict.ours, conflict.theirs).map((pair) =>
                withFace(conflict.id, conflict.side, pair[conflict.side], []),
              )
            : conflict.setting === "name"
              ? inTurn(kept.name, newer.name).map((name) => withName(name, []))
              : [];
        for (const write of writes) Object.assign(result, write(result, sender));
      }
      const revised = sameContent(deck, newer)
        ? sender.stamp
        : Math.max(pen.stamp, sender.stamp + 1);
      const received = notePart(receipt(newer), parts);
      return { ...result, ...touch(parts, pen), revised, received };
    };
    return { deck, edit };
  }

  const hasSettings = (who: Changer) => settings.some(({ by }) => by === who);
  return {
    incoming,
    own,
    conflicts,
    hasIncomingSettings: hasSettings("they"),
    hasOwnSettings: hasSettings("we"),
    update,
  };
}
