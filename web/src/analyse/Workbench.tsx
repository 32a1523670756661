import { t } from "@lingui/core/macro";
import { Flag, Search } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { type Cell, Look } from "../engine/generated/mines.ts";
import { type Mark, marked } from "../games/mines/board/marks.ts";
import { PositionBoard } from "../games/mines/board/PositionBoard.tsx";
import { cellOfElement } from "../games/mines/board/placing.ts";
import { useSteps } from "../games/mines/coach/useSteps.ts";
import type { Action } from "../games/mines/intents.ts";
import { lookName } from "../games/mines/speech.ts";
import { range } from "../lib/numbers.ts";
import { useStore } from "../lib/store.ts";
import { announce } from "../ui/access/announcer.tsx";
import { keyName } from "../ui/access/shortcuts.ts";
import type { Analyser, Shown } from "./analyser.ts";
import { isBlank } from "./draft.ts";
import { Findings } from "./Findings.tsx";
import { guessName } from "./Guesses.tsx";

const BRUSHES = [...range(0, 9), Look.COVERED, Look.FLAGGED];
const COVERING_KEYS = ["?", "h", "H", "Delete", "Backspace"];
/** Each mark is an element, and nobody reads more of a contradiction than this. */
const MOST_MARKED = 500;

/** The board to paint on, with what was found in it. */
export function Workbench({ analyser, cells, finding, busy }: Shown & { analyser: Analyser }) {
  // With no brush, a click asks about its cell. A board without a number is there to be painted.
  const [brush, setBrush] = useState(() => (isBlank(analyser.draft.get()) ? 1 : null));
  const asked = useStore(analyser.asked);
  const found = finding.kind === "chances" ? finding : null;
  const hint = asked?.hint ?? found?.hint ?? null;
  const stepping = useSteps(hint, asked || hint?.guess ? 1 : 0);
  const conflicting = finding.kind === "contradiction" ? finding.numbers.slice(0, MOST_MARKED) : [];
  const marks = [
    ...marked("lit", conflicting),
    ...marked("guess", hint?.guess && !stepping.step?.guess ? [hint.guess] : []),
    ...stepping.marks,
    ...(found?.guesses ?? []).map(
      ({ cell }, place): Mark => ({ cell, kind: "lit", label: guessName(place) }),
    ),
    ...marked("chosen", asked ? [asked.cell] : []),
  ];
  // A new hint comes with every stroke, and must not move the board under the brush.
  const stepped = stepping.at > stepping.first ? stepping.marks[0]?.cell : undefined;

  function paint(cell: Cell, look: number): void {
    analyser.paint([cell], look);
    if (cells) announce(lookName(cells.at(cell)));
  }

  function ask(cell: Cell): void {
    const isCovered = found && cells && cells.at(cell) >= Look.COVERED;
    if (found && !isCovered) announce(t`Choose a covered cell.`);
    void analyser.ask(isCovered ? cell : null);
  }

  function act(action: Action, cell: Cell): void {
    if (action === "click" || action === "tap") {
      if (brush === null) ask(cell);
      else paint(cell, brush);
    }
    if (action === "flag")
      paint(cell, cells?.at(cell) === Look.FLAGGED ? Look.COVERED : Look.FLAGGED);
  }

  function typeOnCell(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, altKey } = event;
    const key = keyName(event.nativeEvent);
    const cell = cellOfElement(target as HTMLElement);
    if ((ctrlKey || metaKey) && key === "z") analyser.undo();
    if (!cell || ctrlKey || metaKey || altKey) return;
    if (/^[0-8]$/.test(key)) paint(cell, Number(key));
    else if (COVERING_KEYS.includes(key)) paint(cell, Look.COVERED);
    else if (key === "e") ask(cell);
  }

  return (
    <div
      className="analyser-bench"
      data-finding={finding.kind}
      data-busy={busy}
      data-comparing={Boolean(found?.hint?.guess && !found.guesses)}
    >
      {cells && (
        <>
          <fieldset className="brushes" aria-label={t`Paint with`}>
            <button
              type="button"
              aria-label={t`Explain a cell`}
              title={t`Explain a cell`}
              aria-pressed={brush === null}
              onClick={() => setBrush(null)}
            >
              <Search />
            </button>
            {BRUSHES.map((look) => (
              <button
                key={look}
                type="button"
                data-look={look}
                aria-label={look < Look.COVERED ? undefined : lookName(look)}
                title={lookName(look)}
                aria-pressed={look === brush}
                onClick={() => setBrush(look)}
              >
                {look < Look.COVERED && look}
                {look === Look.FLAGGED && <Flag />}
              </button>
            ))}
          </fieldset>
          {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the grid's cells */}
          <div className="analyser-board" onKeyDown={typeOnCell}>
            <PositionBoard
              cells={cells}
              marks={marks}
              follow={conflicting[0] ?? stepped}
              onAct={act}
              onPaint={
                brush === null
                  ? undefined
                  : (stroke, continues) => analyser.paint(stroke, brush, continues)
              }
            />
          </div>
        </>
      )}
      <Findings
        finding={finding}
        stepping={stepping}
        invites={brush === null && !asked}
        onRetry={analyser.retry}
      />
    </div>
  );
}
