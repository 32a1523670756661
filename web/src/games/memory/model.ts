import {
  type Card,
  type Game,
  type Options,
  type Setup,
  THEME_OUTLINES,
  type View,
} from "../../engine/generated/memory.ts";
import { range } from "../../lib/numbers.ts";
import type { Modelling } from "../../play/client.ts";

export type MemoryGame = Game & { model: View };

export const modelling: Modelling<MemoryGame> = {
  fromView: (view) => view,
  withPatch(view, { standing, cards, found }) {
    // Cards that did not change stay the same objects, so React leaves them alone.
    const changed = new Map(cards.map((card) => [card.place, card]));
    return {
      ...view,
      standing,
      cards: view.cards.map((card) => changed.get(card.place) ?? card),
      found: found.length ? [...view.found, ...found] : view.found,
    };
  },
};

/** Texts that the cards must be large enough for, known before any face is. */
function outlinesOf({ deck, pairs, theme }: Setup): string[] {
  if (deck)
    return deck
      .slice(0, pairs)
      .flatMap((pair) => pair.flatMap(({ text, picture }) => (picture ? [] : text)));
  return [...(THEME_OUTLINES[theme as keyof typeof THEME_OUTLINES] ?? [])];
}

/** Whether there is anything to look up in the pairs that were found: twin pictures have nothing. */
export const hasWords = ({ outlines, found }: View) =>
  outlines.length > 0 || found.some(([front, back]) => front.text !== back.text);

/** Whether cards are chosen from among those that show, rather than turned up. */
export const showsEveryFace = ({ match, options }: View) => match || options.face_up;

/** The table as it stands before the engine has answered. */
export function faceDownTable(setup: Setup & Options): View {
  const card = (place: number): Card => ({ place, state: "down", face: null, side: null });
  return {
    match: setup.match ?? false,
    options: setup,
    outlines: outlinesOf(setup),
    cards: range(0, 2 * setup.pairs).map(card),
    found: [],
    standing: {
      status: "ready",
      moves: 0,
      turn: 0,
      tallies: (setup.players ?? []).map((player) => ({
        player,
        pairs: 0,
        avoidable: 0,
        recall: [],
      })),
      winners: [],
      score: 1000,
      drain: 0,
      penalty_ms: 0,
      par: 0,
      ranked: false,
      started_at: null,
      ended_at: null,
    },
  };
}
