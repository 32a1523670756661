import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useState } from "react";
import type { GameRecord, Summary } from "../engine/generated/core.ts";
import { useLink } from "../engine/useLink.ts";
import { Dialog } from "../ui/controls/Dialog.tsx";
import { useNotice } from "../ui/controls/notice.tsx";
import { inSeconds } from "../ui/language/words.ts";
import { LinkCard } from "../ui/sharing/LinkCard.tsx";
import { challengePrefix } from "./challenge.ts";
import type { AnySolo } from "./module.ts";

type ChallengeProps = { solo: AnySolo; summary: Summary; onClose: () => void };

/** Offers a won game's board as a link that carries the time to beat. */
export default function ChallengeDialog({ solo, summary, onClose }: ChallengeProps) {
  const [board, setBoard] = useState<GameRecord | null>(null);
  const [problem, showProblem] = useNotice();
  const load = useEffectEvent(() => solo.board().then(setBoard, showProblem));
  useEffect(() => void load(), []);
  const time = inSeconds(summary.time_ms);
  return (
    <Dialog title={t`Beat my time`} onClose={onClose}>
      <p>{t`Whoever opens this link plays the same board, from the same first cell, against your ${time}.`}</p>
      {board && <ChallengeLink board={board} summary={summary} onError={showProblem} />}
      {problem}
    </Dialog>
  );
}

type LinkProps = { board: GameRecord; summary: Summary; onError: (error: unknown) => void };

function ChallengeLink({ board, summary, onError }: LinkProps) {
  const link = useLink(challengePrefix(summary), board, onError);
  if (link === undefined) return <p className="soft">{t`Making the link…`}</p>;
  return link === null ? <p>{t`This board is too large for a link.`}</p> : <LinkCard link={link} />;
}
