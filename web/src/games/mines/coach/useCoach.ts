import { t } from "@lingui/core/macro";
import { useEffect, useRef, useState } from "react";
import type {
  AssistMove,
  Cell,
  Hint,
  Overlay,
  Plan,
  Review,
  Why,
} from "../../../engine/generated/mines.ts";
import { useSignal, useStore } from "../../../lib/store.ts";
import type { GameClient } from "../../../play/client.ts";
import { useScreen } from "../../../play/GameScreen.tsx";
import { announce } from "../../../ui/access/announcer.tsx";
import { say } from "../../../ui/language/language.ts";
import { turned } from "../board/turning.ts";
import type { MinesGame, MinesModel } from "../model.ts";
import { bareVerdict, oddsCaption, type Remark, reviewRemark } from "./remarks.ts";
import { useSteps } from "./useSteps.ts";

type CoachAid = AssistMove["aid"];

/** Marks the game as assisted, as the rules demand, and then asks. A replay takes no moves. */
function askFor<Advice extends MinesGame["advice"]>(
  client: GameClient<MinesGame>,
  aid: CoachAid,
  near: Cell,
  signal: AbortSignal,
): Promise<Advice | null> {
  void client.play(
    ({ standing }) =>
      standing.aids.includes(aid) || client.game.endsWith("/replay")
        ? null
        : { kind: "assist", aid },
    { quiet: true },
  );
  return client.ask({ kind: aid, near, turned: turned.get() }, signal);
}

/** The pause between the bot's moves: long enough to follow on a preset, and none on a huge board. */
const botPause = ({ size }: MinesModel) => 30_000 / (size.width * size.height + 100);

/** Hints, odds, the review of a loss, and the bot. A new game switches them all off. */
export function useCoach(
  client: GameClient<MinesGame>,
  isSpectator = false,
  isSolo = false,
  minesWithheld = false,
) {
  const model = useStore(client.model);
  const isTurned = useStore(turned);
  const cells = model?.cells;
  const status = model?.standing.status;
  const over = status === "won" || status === "lost";
  // The latest move: of several equally good cells, the coach takes the nearest to it.
  const near = useRef<Cell>([0, 0]);
  // It counts the moves that outdate a hint or the odds, so that they are asked for again.
  const [moves, setMoves] = useState(0);
  // Each aid remembers the board that it was switched on for, so a new board switches it off.
  const [wanted, setWanted] = useState<{ hint?: unknown; odds?: unknown; bot?: unknown }>({});
  const [hint, setHint] = useState<Hint | null>(null);
  const stepping = useSteps(hint);
  const [review, setReview] = useState<Review | null>(null);
  const [hardest, setHardest] = useState<Why | null>(null);
  const [caption, setCaption] = useState("");
  // A replay makes new cells at each jump, and is still the same board.
  const board = isSpectator ? client : cells;
  const isOn = (aid: CoachAid) => !over && cells !== undefined && wanted[aid] === board;
  const [hinting, showingOdds, botPlaying] = [isOn("hint"), isOn("odds"), isOn("bot")];
  const { onResume } = useScreen();

  function want(aid: CoachAid, on: boolean): void {
    // A paused game takes no move, and so no request for help.
    if (on && onResume) onResume();
    setWanted((all) => ({ ...all, [aid]: on && board }));
  }

  /** A question that was refused will never be answered, so nothing may go on waiting for it. */
  function giveUp(aid: CoachAid, { signal }: AbortController): void {
    if (!signal.aborted) want(aid, false);
  }

  useSignal(client.patches, ({ move }) => {
    if (move.kind !== "open" && move.kind !== "chord") return;
    near.current = move.cell;
    if (showingOdds || hinting) setMoves((count) => count + 1);
    if (hint) want("hint", false);
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: a move outdates a hint on its way
  useEffect(() => {
    if (!hinting) return;
    const asking = new AbortController();
    void askFor<Hint>(client, "hint", near.current, asking.signal).then((found) =>
      found ? setHint(found) : giveUp("hint", asking),
    );
    return () => {
      asking.abort();
      setHint(null);
    };
  }, [hinting, cells, moves, isTurned]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each move changes the odds
  useEffect(() => {
    if (!showingOdds) {
      setCaption("");
      return cells?.showOdds(null);
    }
    const asking = new AbortController();
    void askFor<Overlay>(client, "odds", near.current, asking.signal).then((overlay) => {
      if (!overlay) return giveUp("odds", asking);
      cells?.showOdds(overlay);
      setCaption(oddsCaption(overlay));
    });
    return () => asking.abort();
  }, [showingOdds, cells, moves]);

  useEffect(() => {
    if (status !== "lost") return;
    const asking = new AbortController();
    void client.ask<Review>({ kind: "review", turned: isTurned }, asking.signal).then(setReview);
    return () => {
      asking.abort();
      setReview(null);
    };
  }, [status, client, isTurned]);

  const namesHardest = isSolo && status === "won" && model?.no_guess;
  useEffect(() => {
    if (!namesHardest) return;
    const asking = new AbortController();
    void client.ask<Why>({ kind: "hardest", turned: isTurned }, asking.signal).then(setHardest);
    return () => {
      asking.abort();
      setHardest(null);
    };
  }, [namesHardest, client, isTurned]);

  useEffect(() => {
    if (!botPlaying) return;
    const playing = new AbortController();
    void letBotPlay(client, near, playing.signal).then(() => {
      if (!playing.signal.aborted) setWanted((all) => ({ ...all, bot: false }));
    });
    return () => playing.abort();
  }, [botPlaying, client]);

  let remark: Remark | null = review && (minesWithheld ? bareVerdict : reviewRemark)(review);
  if (hinting) remark = hint ? null : { text: t`Thinking…`, marks: [] };
  else if (showingOdds && caption) remark = { text: caption, marks: [], quiet: true };

  return {
    remark,
    stepping,
    marks: remark?.marks ?? stepping.marks,
    /** Whether the remark is about a loss, which "Why?" can go into. */
    reviewing: review !== null,
    /** Whether a board that needs no guess would have spared the player this loss. */
    unlucky: review?.verdict === "forced" && !model?.no_guess,
    hardest,
    over,
    showingOdds,
    botPlaying,
    canPlay: !isSpectator,
    /** The first call says where to look, and each further one takes a step. */
    hint(): void {
      if (!hinting || !hint) want("hint", true);
      else if (stepping.at < stepping.last) stepping.go(1);
      else if (stepping.step) announce(say(stepping.step.spoken));
    },
    toggleOdds(): void {
      if (!over)
        announce(showingOdds ? t`Odds off.` : t`Odds on: each covered cell has its chance.`);
      want("odds", !showingOdds);
    },
    toggleBot: () => want("bot", !botPlaying),
  };
}

async function letBotPlay(
  client: GameClient<MinesGame>,
  near: { current: Cell },
  signal: AbortSignal,
): Promise<void> {
  for (;;) {
    const plan = await askFor<Plan>(client, "bot", near.current, signal);
    if (!plan?.moves.length) return;
    for (const move of plan.moves) {
      const model = client.model.get();
      if (signal.aborted || !model) return;
      const refusal = await client.play((now) => (now.cells === model.cells ? move : null), {
        quiet: true,
      });
      // A flood may have reached a planned cell first.
      if (refusal && refusal.code !== "already-open") return;
      if (!refusal) await new Promise((resume) => setTimeout(resume, botPause(model)));
    }
  }
}
