import { useRef, useState } from "react";
import type { Move, Question } from "../../../engine/generated/write.ts";
import type { GameClient } from "../../../play/client.ts";
import type { WriteGame } from "../model.ts";

type Unnumbered<Each = Move> = Each extends Move ? Omit<Each, "turn"> : never;

export type Moves = {
  /** The kind of the move that has been sent and not yet answered. */
  pending: Move["kind"] | null;
  /** Says whether the move was made. */
  make(move: Unnumbered): Promise<boolean>;
};

/** Makes one move at a time, so that a second press while the first is on its way does nothing. */
export function useMoves(client: GameClient<WriteGame>, { turn }: Question, playable: boolean) {
  const [pending, setPending] = useState<Moves["pending"]>(null);
  const isBusy = useRef(false);

  async function make(move: Unnumbered): Promise<boolean> {
    if (isBusy.current || !playable) return false;
    isBusy.current = true;
    setPending(move.kind);
    const refused = await client.play(() => ({ ...move, turn }), { place: turn });
    isBusy.current = false;
    setPending(null);
    return refused === null;
  }
  return { pending, make };
}
