import { t } from "@lingui/core/macro";
import { useRef, useState } from "react";
import type { AssistMove, Cell } from "../../../engine/generated/mines.ts";
import { Signal, useSignal, useStore } from "../../../lib/store.ts";
import type { GameClient } from "../../../play/client.ts";
import { useScreen } from "../../../play/GameScreen.tsx";
import { announce } from "../../../ui/access/announcer.tsx";
import type { Mark } from "../board/marks.ts";
import type { MinesGame } from "../model.ts";

export type CoachAid = AssistMove["aid"];
export type Coach = ReturnType<typeof useCoach>;

/** Which of a hint, the odds and the bot are wanted. A new game switches them all off. */
export function useCoach(client: GameClient<MinesGame>, isSpectator: boolean) {
  const model = useStore(client.model);
  const cells = model?.cells;
  const over = model?.standing.status === "won" || model?.standing.status === "lost";
  // The latest move: of several equally good cells, the coach takes the nearest to it.
  const near = useRef<Cell>([0, 0]);
  const [marks, pointAt] = useState<Mark[]>([]);
  const [nudges] = useState(() => new Signal());
  // Each aid remembers the board that it was switched on for, so a new board switches it off.
  const [wanted, setWanted] = useState<{ hint?: unknown; odds?: unknown; bot?: unknown }>({});
  // A replay makes new cells at each jump, and is still the same board.
  const board = isSpectator ? client : cells;
  const isOn = (aid: CoachAid) => !over && cells !== undefined && wanted[aid] === board;
  const [hinting, showingOdds, botPlaying] = [isOn("hint"), isOn("odds"), isOn("bot")];
  const { onResume } = useScreen();

  function want(aid: CoachAid, on: boolean): void {
    // A paused game takes no move, and so no request for help.
    if (on && onResume) onResume();
    setWanted((all) => ({ ...all, [aid]: on && board }));
    if (!on || isSpectator) return;
    // A deal that is still on its way brings new cells, and the help is meant for those.
    const followDeal = ({ cells: dealt }: MinesGame["model"]) => {
      if (dealt !== board)
        setWanted((all) => (all[aid] === board ? { ...all, [aid]: dealt } : all));
      return null;
    };
    void client.play(followDeal, { quiet: true });
  }

  useSignal(client.patches, ({ move }) => {
    if (move.kind === "open" || move.kind === "chord") near.current = move.cell;
  });

  return {
    near,
    marks,
    pointAt,
    want,
    /** Tells of each request for a hint while one is wanted already. */
    nudges,
    hinting,
    over,
    showingOdds,
    botPlaying,
    canPlay: !isSpectator,
    /** The first call says where to look, and each further one takes a step. */
    hint: () => (hinting ? nudges.emit() : want("hint", true)),
    toggleOdds(): void {
      if (!over)
        announce(showingOdds ? t`Odds off.` : t`Odds on: each covered cell has its chance.`);
      want("odds", !showingOdds);
    },
    toggleBot: () => want("bot", !botPlaying),
  };
}
