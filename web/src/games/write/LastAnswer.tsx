import { t } from "@lingui/core/macro";
import { Check } from "lucide-react";
import { useState } from "react";
import { addAnswer } from "../../deck/learning.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { Button } from "../../ui/controls/controls.tsx";
import { useAttempt } from "../../ui/controls/useAttempt.ts";
import type { Model } from "./model.ts";
import { extraOf, type Solo } from "./setup/starting.ts";

/** A right answer stays in sight under the next question, however fast the learner went on. */
export function LastAnswer({ model: { last, question }, solo }: { model: Model; solo?: Solo }) {
  const [added, setAdded] = useState(false);
  const { attempt, problem } = useAttempt();
  const typed = last?.attempt?.typed?.trim();
  if (!last || !typed || question?.attempt) return null;
  if (!last.overruled && !(last.attempt?.right && question)) return null;

  const game = solo?.current.get();
  const round = extraOf(game ?? null)?.round;
  const pairId = last.overruled ? round?.ids?.[last.row] : undefined;
  async function add(): Promise<void> {
    if (!round || !pairId || !typed) return;
    await addAnswer(round.deck, pairId, game?.setup.side ?? 1, typed);
    setAdded(true);
    announce(t`The card now accepts this too.`);
  }

  return (
    <div className="write-last">
      <Check aria-label={t`Right!`} />
      <span dir="auto" lang={last.language || undefined}>
        {typed}
      </span>
      {added && <span>{t`The card now accepts this too.`}</span>}
      {pairId && !added && <Button onClick={() => attempt(add)}>{t`Add to the card`}</Button>}
      {problem}
    </div>
  );
}
