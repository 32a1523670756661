import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import type { Cell, Hint, Overlay, Plan, Review, Why } from "../../../engine/generated/mines.ts";
import { useSignal, useStore } from "../../../lib/store.ts";
import type { GameClient } from "../../../play/client.ts";
import { announce } from "../../../ui/access/announcer.tsx";
import { say } from "../../../ui/language/language.ts";
import { turned } from "../board/turning.ts";
import type { MinesGame, MinesModel } from "../model.ts";
import { bareVerdict, oddsCaption, type Remark, reviewRemark } from "./remarks.ts";
import type { Coach, CoachAid } from "./useCoach.ts";
import { useSteps } from "./useSteps.ts";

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

/** Fetches the hints and odds that are wanted, reviews a loss, and plays as the bot. */
export function useAdvice(
  client: GameClient<MinesGame>,
  coach: Coach,
  isSolo: boolean,
  minesWithheld: boolean,
) {
  const { hinting, showingOdds, botPlaying, near, want } = coach;
  const model = useStore(client.model);
  const isTurned = useStore(turned);
  const cells = model?.cells;
  const status = model?.standing.status;
  // It counts the moves that outdate a hint or the odds, so that they are asked for again.
  const [moves, setMoves] = useState(0);
  const [hint, setHint] = useState<Hint | null>(null);
  const stepping = useSteps(hint);
  const review = useAnswer<Review>(client, status === "lost" && "review");
  const namesHardest = isSolo && status === "won" && model?.no_guess === true;
  const hardest = useAnswer<Why>(client, namesHardest && "hardest");
  const [caption, setCaption] = useState("");

  /** A question that was refused will never be answered, so nothing may go on waiting for it. */
  function giveUp(aid: CoachAid, { signal }: AbortController): void {
    if (!signal.aborted) want(aid, false);
  }

  useSignal(coach.nudges, () => {
    if (stepping.at < stepping.last) stepping.go(1);
    else if (stepping.step) announce(say(stepping.step.spoken));
  });

  useSignal(client.patches, ({ move }) => {
    if (move.kind !== "open" && move.kind !== "chord") return;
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

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new drawing must not restart the bot
  useEffect(() => {
    if (!botPlaying) return;
    const playing = new AbortController();
    void letBotPlay(client, near, playing.signal).then(() => {
      if (!playing.signal.aborted) want("bot", false);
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

/** The answer to a question about a finished game, for as long as that is asked. */
function useAnswer<Answer extends Review | Why>(
  client: GameClient<MinesGame>,
  kind: "review" | "hardest" | false,
) {
  const isTurned = useStore(turned);
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    if (!kind) return;
    const asking = new AbortController();
    void client.ask<Answer>({ kind, turned: isTurned }, asking.signal).then(setAnswer);
    return () => {
      asking.abort();
      setAnswer(null);
    };
  }, [client, kind, isTurned]);
  return answer;
}
