import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useState } from "react";
import type { GameRecord } from "../engine/generated/core.ts";
import { useLink } from "../engine/useLink.ts";
import { Dialog } from "../ui/controls/Dialog.tsx";
import { useNotice } from "../ui/controls/notice.tsx";
import { inSeconds } from "../ui/language/words.ts";
import { LinkCard } from "../ui/sharing/LinkCard.tsx";
import { type Challenge, challengePrefix } from "./challenge.ts";
import type { AnySolo } from "./module.ts";

type ChallengeProps = { solo: AnySolo; challenge: Challenge; onClose: () => void };

/** Offers a won game's board as a link that carries the time to beat. */
export default function ChallengeDialog({ solo, challenge, onClose }: ChallengeProps) {
  const [board, setBoard] = useState<GameRecord | null>(null);
  const [problem, showProblem] = useNotice();
  const load = useEffectEvent(() => solo.board().then(setBoard, showProblem));
  useEffect(() => void load(), []);
  const time = inSeconds(challenge.ms);
  return (
    <Dialog title={t`Beat my time`} onClose={onClose}>
      <p>{t`Whoever opens this link plays the same board, from the same first cell, against your ${time}.`}</p>
      {board && <ChallengeLink board={board} challenge={challenge} onError={showProblem} />}
      {problem}
    </Dialog>
  );
}

type LinkProps = { board: GameRecord; challenge: Challenge; onError: (error: unknown) => void };

function ChallengeLink({ board, challenge, onError }: LinkProps) {
  const link = useLink(challengePrefix(challenge), board, onError);
  if (link === undefined) return <p className="soft">{t`Making the link…`}</p>;
  return link === null ? <p>{t`This board is too large for a link.`}</p> : <LinkCard link={link} />;
}
