import { msg } from "@lingui/core/macro";
import { type Idea, PATH, type Puzzle, type Standing } from "../../engine/generated/reflow.ts";
import { Preference } from "../../lib/preference.ts";

export const [UNSOLVED, SOLVED, AT_PAR] = [0, 1, 2];

const isMarks = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every(Number.isInteger);

/** How each puzzle of the path has gone, in the path's order. */
export const pathMarks = new Preference<number[]>("reflow-path", [], isMarks);

const better = (ours: number[], theirs: number[]) =>
  PATH.map((_, at) => Math.max(ours[at] ?? UNSOLVED, theirs[at] ?? UNSOLVED));

export function markPuzzle(puzzle: number, { moves, par, assisted }: Standing): void {
  const mark = moves === par && !assisted ? AT_PAR : SOLVED;
  pathMarks.set(
    better(
      pathMarks.get(),
      PATH.map((_, at) => (at + 1 === puzzle ? mark : UNSOLVED)),
    ),
  );
}

export const isPuzzle = (number: number) =>
  Number.isInteger(number) && number >= 1 && number <= PATH.length;

const TIPS = {
  row: msg`Three alike in a row pop, unless the edge cuts them apart.`,
  column: msg`Three alike in a column pop too. Look for blocks that are evenly spaced.`,
  crumble: msg`A colour with fewer than three blocks left crumbles. Let it.`,
  again: msg`After a pop the rest close up, and the same width may work again.`,
  setup: msg`A small pop can set up a large one. Look ahead to see what a move leaves.`,
  cross: msg`One block can be in a row and a column at once.`,
} satisfies Record<Idea, unknown>;

export const IDEA_NAMES = {
  row: msg`Rows`,
  column: msg`Columns`,
  crumble: msg`Crumbling`,
  again: msg`The same width again`,
  setup: msg`Setting up`,
  cross: msg`Crosses`,
} satisfies Record<Idea, unknown>;

export const ideasOf = (puzzle: number): readonly Idea[] =>
  (PATH[puzzle - 1] as Puzzle | undefined)?.ideas ?? [];

/** A sentence for a puzzle that has one idea to teach. */
export function tipFor(puzzle: number) {
  const [idea, ...more] = ideasOf(puzzle);
  return idea && more.length === 0 ? TIPS[idea] : undefined;
}
