import { type Block, type Game, MIN_WIDTH, type View } from "../../engine/generated/reflow.ts";
import type { Modelling } from "../../play/client.ts";

/** `before` holds the ribbon as the last pop found it, so that its blocks can be seen to go. */
export type ReflowModel = View & { before: { blocks: Block[]; width: number } | null };
export type ReflowGame = Game & { model: ReflowModel };

export const modelling: Modelling<ReflowGame> = {
  fromView: (view) => ({ ...view, before: null }),
  withPatch: ({ blocks }, { fact, view }) => ({
    ...view,
    before: fact.kind === "pop" ? { blocks, width: fact.width } : null,
  }),
};

/** The blocks that a move would leave, and what each width would pop of them. */
export function afterMove({ blocks, previews }: View, width: number) {
  const { popping = [], crumbling = [], next_popping = [] } = previews[width - MIN_WIDTH] ?? {};
  return {
    blocks: blocks.filter(({ id }) => !popping.includes(id) && !crumbling.includes(id)),
    previews: next_popping.map((popping, at) => ({
      width: MIN_WIDTH + at,
      popping,
      crumbling: [] as number[],
      next_popping: [],
    })),
  };
}

/** The page as it stands before the engine has dealt. */
export const UNDEALT: ReflowModel = {
  blocks: [],
  previews: [],
  before: null,
  standing: {
    status: "ready",
    moves: 0,
    par: null,
    dead_end: false,
    hint: null,
    assisted: false,
    started_at: null,
    ended_at: null,
  },
};
