import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { Store, useSignal, useStore } from "../../lib/store.ts";
import type { SoloGame } from "../../play/solo.ts";
import { isUnfinished } from "../../storage/games/save.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { Button } from "../../ui/controls/controls.tsx";
import type { MinesGame } from "./model.ts";

type Solo = SoloGame<MinesGame>;

/** A quick hand makes a move or two before it sees that the board has changed. */
const OFFERED_FOR_MOVES = 3;

/** The game that a new one has just replaced, and the moves made since. */
const left = new Store<{ id: string; moves: number } | null>(null);

const unfinished = async (solo: Solo, id: string | undefined) =>
  (await solo.store.all()).find((save) => save.id === id && isUnfinished(save));

/** Starts a game, and offers the way back if that put an unfinished one aside. */
export function leaveFor(solo: Solo, setup: MinesGame["setup"]): ReturnType<Solo["start"]> {
  const id = solo.save.get()?.id;
  const starting = solo.start(setup);
  // With a preview the old game has gone already, and the answer may be seconds away.
  void Promise.resolve(solo.save.get() && starting).then(async (refused) => {
    if (id && !refused && (await unfinished(solo, id))) left.set({ id, moves: 0 });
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
    const save = await unfinished(solo, offer?.id);
    left.set(null);
    if (!save) return;
    // The address names the new board, which a reload would start again.
    history.replaceState(history.state, "", location.pathname);
    await solo.resume(save);
    announce(t`The game is open.`);
  }

  return (
    offer && (
      <p className="left-game">
        <span>{t`Your last game is kept.`}</span>{" "}
        <Button onClick={goBack}>{t`Back to that game`}</Button>
      </p>
    )
  );
}
