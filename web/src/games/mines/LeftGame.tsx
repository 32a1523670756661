import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { Store, useSignal, useStore } from "../../lib/store.ts";
import type { SoloGame } from "../../play/solo.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { Button } from "../../ui/controls/controls.tsx";
import type { MinesGame } from "./model.ts";

type Solo = SoloGame<MinesGame>;

/** A quick hand makes a move or two before it sees that the board has changed. */
const OFFERED_FOR_MOVES = 3;

/** The way back to the game that a new one has just replaced, and the moves made since. */
const left = new Store<{ back: () => Promise<void>; moves: number } | null>(null);

/** Starts a game, and offers the way back if another was under way. */
export function leaveFor(solo: Solo, setup: MinesGame["setup"]): ReturnType<Solo["start"]> {
  const back = solo.wayBack();
  const starting = solo.start(setup);
  // With a preview the old game has gone already, and the answer may be seconds away.
  void Promise.resolve(solo.save.get() && starting).then((refused) => {
    if (back && !refused) left.set({ back, moves: 0 });
  });
  return starting;
}

export function LeftGame({ solo }: { solo: Solo }) {
  const offer = useStore(left);
  useEffect(() => () => left.set(null), []);
  // Another game has been opened, such as the daily puzzle.
  useSignal(solo.save, (save) => (save?.played || save?.daily) && left.set(null));
  useSignal(solo.patches, ({ move, standing }) => {
    const now = left.get();
    if (!now) return;
    const goesOn = "cell" in move && standing.ended_at === null && now.moves < OFFERED_FOR_MOVES;
    left.set(goesOn ? { ...now, moves: now.moves + 1 } : null);
  });

  async function goBack(): Promise<void> {
    left.set(null);
    // The address names the new board, which a reload would start again.
    history.replaceState(history.state, "", location.pathname);
    await offer?.back();
    announce(t`The game is open.`);
  }

  return (
    offer && (
      <p className="left-game">
        <span>{t`You left a game unfinished.`}</span>{" "}
        <Button onClick={goBack}>{t`Back to last game`}</Button>
      </p>
    )
  );
}
