// From some words and a teacher's choices to the task that the server is sent.
import { t } from "@lingui/core/macro";
import { type DeckSetup, deckSetup } from "../../deck/asDealt.ts";
import type { DeckGame, HomeworkWay } from "../../deck/deckGame.ts";
import { learntSide } from "../../deck/learning.ts";
import type { Pair } from "../../engine/generated/deck.ts";
import { range } from "../../lib/numbers.ts";
import type { Task } from "../../play/classRequests.ts";
import { type StoredDeck, wholePairs } from "../../storage/decks/decks.ts";
import type { Side } from "../sides.ts";

/** The words to set, as they are dealt. `learnt` is the side that pupils will probably type. */
export type Source = {
  title: string;
  pairs: Pair[];
  learnt?: Side;
  /** What their deck says of them, if they come from one. */
  deck?: DeckSetup;
};

export type Choices = {
  way: HomeworkWay;
  title: string;
  closesAt: number | null;
  side: Side;
  /** The pairs in a round, where the way has a choice of them. */
  roundSize?: number;
  /** The rows to ask, where the way can ask only some. */
  rows: number[];
};

export function sourceOf(deck: StoredDeck): Source {
  const whole = deckSetup(deck, wholePairs(deck));
  return { title: deck.name, pairs: whole.deck, learnt: learntSide(deck), deck: whole };
}

export function usualChoices(source: Source, [game]: [DeckGame, ...DeckGame[]]): Choices {
  const { title, pairs, learnt: side = 1 } = source;
  return { way: game.homework[0], title, closesAt: null, side, rows: range(0, pairs.length) };
}

/** So many rows of a list, by chance, in the list's order. */
export function someRows(length: number, count: number): number[] {
  const drawn = range(0, length).map((row) => ({ row, lot: Math.random() }));
  drawn.sort((a, b) => a.lot - b.lot);
  return drawn
    .slice(0, count)
    .map(({ row }) => row)
    .sort((a, b) => a - b);
}

/** Throws, in words for the teacher, if the choices make no homework. */
export function taskOf(source: Source, choices: Choices): Task {
  const { way, side, rows, roundSize } = choices;
  const { mostAsked: most, game } = way;
  const task = {
    game,
    title: choices.title.trim() || source.title,
    closes_at: choices.closesAt,
  };
  const whole = { ...source.deck, deck: source.pairs, pairs: source.pairs.length };
  if (most === undefined) return { ...task, setup: way.setup(whole, side, roundSize) };

  if (rows.length === 0) throw new Error(t`Choose at least one word.`);
  if (rows.length > most) throw new Error(t`A test can have up to ${most} words.`);
  // The others follow, since how an answer is marked depends on the deck around it.
  const asked = new Set(rows);
  const deck = [
    ...source.pairs.filter((_, row) => asked.has(row)),
    ...source.pairs.filter((_, row) => !asked.has(row)),
  ].slice(0, most);
  return { ...task, setup: way.setup({ ...whole, deck, pairs: rows.length }, side) };
}
