import type { Block, Game, View } from "../../engine/generated/reflow.ts";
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
