import { t } from "@lingui/core/macro";
import { useEffect, useMemo, useState } from "react";
import { createPortal } from "react-dom";
import type { Why } from "../../../engine/generated/mines.ts";
import { useStore } from "../../../lib/store.ts";
import type { GameClient } from "../../../play/client.ts";
import { Dialog } from "../../../ui/controls/Dialog.tsx";
import { marked } from "../board/marks.ts";
import { PositionBoard } from "../board/PositionBoard.tsx";
import { asSeen, turned, useSeenCells } from "../board/turning.ts";
import { Cells, type MinesGame } from "../model.ts";
import { HintSteps } from "./HintSteps.tsx";
import { useSteps } from "./useSteps.ts";

type WhyDialogProps = { client: GameClient<MinesGame>; onClose(): void };

/** The position before a losing click, and the proof of what should have been opened. */
export default function WhyDialog({ client, onClose }: WhyDialogProps) {
  const isTurned = useStore(turned);
  const [why, setWhy] = useState<Why | null>(null);
  useEffect(() => {
    const asking = new AbortController();
    void client.ask<Why>({ kind: "why", turned: isTurned }, asking.signal).then(setWhy);
    return () => asking.abort();
  }, [client, isTurned]);
  // Outside the game, whose layout would dock this coach too.
  return createPortal(
    <Dialog title={t`Before that click`} wide onClose={onClose}>
      {why ? <Proof why={why} isTurned={isTurned} /> : <p className="soft">{t`Thinking…`}</p>}
    </Dialog>,
    document.body,
  );
}

function Proof({ why, isTurned }: { why: Why; isTurned: boolean }) {
  const cells = useMemo(() => {
    const before = new Cells(why.before.width, why.before.height);
    before.write(why.before);
    return before;
  }, [why]);
  const stepping = useSteps(why.hint, 1);
  const { safe, guess } = why.hint;
  const marks = [
    ...marked("safe", safe),
    ...marked("guess", guess ? [guess] : []),
    ...stepping.marks,
    ...marked("fatal", why.clicked),
  ].map((mark) => ({ ...mark, cell: asSeen(mark.cell, isTurned) }));
  const first = stepping.marks[0]?.cell;
  return (
    <div className="why stack">
      <p>
        {guess
          ? t`The click is ringed in red. No cell was safe, and the best guess has a question mark.`
          : t`The click is ringed in red. The cells with a tick were safe, and these steps prove it.`}
      </p>
      <PositionBoard
        cells={useSeenCells(cells, isTurned)}
        marks={marks}
        follow={first && asSeen(first, isTurned)}
      />
      <div className="coach" role="status" aria-label={t`Proof`}>
        <HintSteps stepping={stepping} />
      </div>
    </div>
  );
}
