// All ids of decks and of pairs are made here. They outlive edits, and travel in links and files.
import type { Deck, Pair } from "../../engine/generated/deck.ts";
import { digest, newId } from "../../lib/ids.ts";

/** A deck that has its origin, and an id written out for every pair. */
export type CompleteDeck = Deck & Required<Pick<Deck, "origin" | "revised" | "pair_ids">>;

/** A deck as it came in a link or a file: its time, and digests of its settings and of each face. */
export type Received = {
  revised: number;
  settings: string[];
  /** A note of version 2 has one digest for both faces, and no origin. */
  pairs: [id: string, ...digests: string[]][];
  origin?: string;
};

export type Row = { id: string; pair: Pair };
export type NewRow = { id?: string; pair: Pair };

/** A pair can be played once it has both faces. One that is being edited may lack one. */
export const isWhole = (pair: Pair) => pair.every((face) => face.text.trim());

export const rowsOf = ({ pairs, pair_ids }: CompleteDeck): Row[] =>
  pairs.map((pair, at) => ({ id: pair_ids[at] ?? "", pair }));

export const wholeRows = (deck: CompleteDeck) => rowsOf(deck).filter(({ pair }) => isWhole(pair));

/** It is the same on every device, so that games played anywhere count for the one deck. */
export const idOfDeck = (origin: string) => digest(`deck ${origin}`);

/** The origin of the deck that a pupil gathers from a teacher's, in lessons and homework. */
export const gatheredOrigin = (teachersDeck: string) => `class:${teachersDeck}`;

// Links and files depend on these two, so they must never change.
const pictureKey = (picture = "") => (picture.startsWith("sha256:") ? picture : picture.length);
export const derivedId = (pair: Pair) =>
  digest(JSON.stringify(pair.map(({ text, picture }) => [text.trim(), pictureKey(picture)])));

/** A deck's `pairs` and `pair_ids`. A row with no id, or with an earlier row's, is given one. */
export function fromRows(rows: NewRow[]): Pick<CompleteDeck, "pairs" | "pair_ids"> {
  const taken = new Set<string>();
  const kept = rows.map(({ id }) => (id && !taken.has(id) && taken.add(id) ? id : undefined));
  const repeats = new Map<string, number>();
  function freeId(pair: Pair): string {
    // Every blank row would derive the same id, and inherit the reviews of a deleted one.
    const first = isWhole(pair) ? derivedId(pair) : digest(newId());
    let [id, count] = [first, repeats.get(first) ?? 0];
    while (taken.has(id)) id = digest(`${first} ${++count}`);
    repeats.set(first, count);
    taken.add(id);
    return id;
  }
  return {
    pairs: rows.map(({ pair }) => pair),
    pair_ids: rows.map(({ pair }, at) => kept[at] ?? freeId(pair)),
  };
}

const contentOf = ({ name, languages, sided, heard, twins, learnt, every_part, pairs }: Deck) => ({
  name,
  languages,
  sided,
  ...(heard && { heard }),
  ...(twins && { twins }),
  ...(learnt !== undefined && { learnt }),
  ...(every_part !== undefined && { every_part }),
  pairs,
});

/** A deck with all its ids, and nothing of the device that it was kept on. */
export function completeDeck(deck: Deck): CompleteDeck {
  return {
    format: "tilenook-deck",
    version: 2,
    origin: deck.origin || newId(),
    revised: deck.revised ?? 0,
    ...contentOf(deck),
    ...fromRows(deck.pairs.map((pair, at) => ({ id: deck.pair_ids?.[at], pair }))),
  };
}

/** The deck as it travels. An id that can be derived again is left empty. */
export function portable(deck: CompleteDeck): Deck {
  const needed = ({ id, pair }: Row) => (isWhole(pair) && id === derivedId(pair) ? "" : id);
  return { ...completeDeck(deck), pair_ids: rowsOf(deck).map(needed) };
}

/** Says whether two decks read the same, whatever their ids. */
export function sameContent(a: Deck, b: Deck): boolean {
  const text = (value: unknown) => JSON.stringify(value);
  const settings = (deck: Deck) => text({ ...contentOf(deck), pairs: deck.pairs.length });
  return (
    settings(a) === settings(b) &&
    a.pairs.every((pair, at) => pair === b.pairs[at] || text(pair) === text(b.pairs[at]))
  );
}
