// Brings a kept deck up to a newer version of it, by a three-way merge on its pairs' ids.
import type { Deck, Pair } from "../../engine/generated/deck.ts";
import { digest } from "../../lib/ids.ts";
import {
  type CompleteDeck,
  derivedId,
  fromRows,
  type Received,
  type Row,
  rowsOf,
  sameContent,
} from "../../storage/decks/deckFormat.ts";
import type { StoredDeck } from "../../storage/decks/decks.ts";
import { isBlank, pairKey } from "../combining.ts";

/** A pair as it is in each version. It is missing from one where it was added or removed. */
export type Difference = { id: string; ours?: Pair; theirs?: Pair };

const SETTINGS = ["name", "languages", "sided", "heard", "twins"] as const;

const digestOf = (value: unknown) => digest(JSON.stringify(value ?? null));
const pairDigest = (pair?: Pair) => pair && digest(pairKey(pair));

/** What is noted of a deck that came from someone else, to tell later edits from their own. */
export const receipt = (deck: CompleteDeck): Received => ({
  revised: deck.revised,
  settings: SETTINGS.map((name) => digestOf(deck[name])),
  pairs: rowsOf(deck).map(({ id, pair }) => [id, digest(pairKey(pair))]),
});

const lastKnown = (deck: StoredDeck) => deck.received?.revised ?? deck.revised;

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
    latestFirst.find((ours) => ours.origin === theirs.origin) ??
    latestFirst.find((ours) => isRemake(ours, theirs))
  );
}

/** A link of version 1 has no time, so a different one may be newer. */
export const isNewer = (theirs: CompleteDeck, ours: StoredDeck) =>
  theirs.revised > lastKnown(ours) || (theirs.revised === 0 && theirs.origin !== ours.origin);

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

const pairsById = (deck: CompleteDeck) => new Map(rowsOf(deck).map(({ id, pair }) => [id, pair]));

/** What an update would bring, what was changed here, and the deck that it would give. */
export function planUpdate(kept: StoredDeck, given: CompleteDeck) {
  const newer = withOurIds(given, kept);
  const [ourPairs, theirPairs] = [pairsById(kept), pairsById(newer)];
  // A deck that has not been edited since the first release is as it came.
  const isAsItCame = kept.revised === 0 && kept.origin === given.origin;
  const received = kept.received ?? (isAsItCame ? receipt(kept) : undefined);
  const before = new Map(received?.pairs);
  const ids = [...new Set([...newer.pair_ids, ...kept.pair_ids])];

  function isOwn({ id, ours, theirs }: Difference): boolean {
    if (received) return pairDigest(ours) !== before.get(id);
    // With nothing to go by, a pair is ours unless its id shows that it was never edited.
    return ours !== undefined && (theirs === undefined || derivedId(ours) !== id);
  }
  const differences = ids
    .map((id): Difference => ({ id, ours: ourPairs.get(id), theirs: theirPairs.get(id) }))
    .filter(({ ours, theirs }) => pairDigest(ours) !== pairDigest(theirs))
    .filter(({ ours, theirs }) => theirs || (ours && !isBlank(ours)));
  const own = differences.filter(isOwn);
  const ownIds = new Set(own.map(({ id }) => id));

  const otherSettings = SETTINGS.filter((name) => digestOf(kept[name]) !== digestOf(newer[name]));
  const settingsBefore =
    received && SETTINGS.map((_, at) => received.settings[at] ?? digestOf(null));
  const ownSettings = otherSettings.filter(
    (name) => digestOf(kept[name]) !== settingsBefore?.[SETTINGS.indexOf(name)],
  );

  function updated(keepOwn: boolean): StoredDeck {
    const rows = ids.flatMap((id) => {
      const pair = (keepOwn && ownIds.has(id) ? ourPairs : theirPairs).get(id);
      return pair ? [{ id, pair }] : [];
    });
    const settings: Partial<Deck> = Object.fromEntries(
      SETTINGS.map((name) => [name, (keepOwn && ownSettings.includes(name) ? kept : newer)[name]]),
    );
    const deck = { ...kept, ...settings, ...fromRows(rows), origin: newer.origin };
    const revised = sameContent(deck, newer)
      ? newer.revised
      : Math.max(Date.now(), newer.revised + 1);
    return { ...deck, revised, received: receipt(newer) };
  }

  return {
    incoming: differences.filter(({ id }) => !ownIds.has(id)),
    own,
    hasIncomingSettings: otherSettings.length > ownSettings.length,
    hasOwnSettings: ownSettings.length > 0,
    updated,
  };
}
