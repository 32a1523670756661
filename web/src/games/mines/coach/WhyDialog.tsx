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

type WhyDialogProps = { client: GameClient<MinesGame>; hardest: Why | null; onClose(): void };

/** The position before a losing click, or before a won board's `hardest` step, with its proof. */
export default function WhyDialog({ client, hardest, onClose }: WhyDialogProps) {
  const isTurned = useStore(turned);
  const [loss, setLoss] = useState<Why | null>(null);
  const why = hardest ?? loss;
  useEffect(() => {
    if (hardest) return;
    const asking = new AbortController();
    void client.ask<Why>({ kind: "why", turned: isTurned }, asking.signal).then(setLoss);
    return () => asking.abort();
  }, [client, hardest, isTurned]);
  // Outside the game, whose layout would dock this coach too.
  return createPortal(
    <Dialog title={hardest ? t`The hardest step` : t`Before that click`} wide onClose={onClose}>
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
  const marks = [...stepping.marks, ...marked("fatal", why.clicked)].map((mark) => ({
    ...mark,
    cell: asSeen(mark.cell, isTurned),
  }));
  const first = stepping.marks[0]?.cell;
  return (
    <div className="why stack">
      {why.clicked.length > 0 && (
        <p>{t`Your click is ringed in red. The steps explain it first, and then the best move.`}</p>
      )}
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
