// What the solo page and the stage both show.
import "./reflow.css";
import { Flag, Footprints, Lightbulb, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_WIDTH, MIN_WIDTH, type Standing } from "../../engine/generated/reflow.ts";
import { Counter } from "../../play/Counter.tsx";
import { ResultLine } from "../../play/GameLayout.tsx";
import { Button, ToolButton } from "../../ui/controls.tsx";
import { useShortcuts } from "../../ui/shortcuts.ts";
import { counted } from "../../ui/words.ts";
import type { ReflowModel } from "./model.ts";
import { Ribbon } from "./Ribbon.tsx";
import { DEAD_END, hintText, previewText } from "./speech.ts";
import type { Play } from "./usePlay.ts";

export function Counters({ standing, children }: { standing: Standing; children?: ReactNode }) {
  return (
    <>
      <Counter icon={Footprints} label="Moves" value={standing.moves} />
      {children}
      <div className="counter">
        <Flag /> Par {standing.par ?? "–"}
      </div>
    </>
  );
}

export function Workbench({ play, model }: { play: Play; model: ReflowModel }) {
  const { width, preview } = play;
  return (
    <>
      <Ribbon model={model} width={width} preview={preview} onWidth={play.setWidth} />
      <div className="width-picker">
        <strong aria-hidden="true">{width}</strong>
        <input
          type="range"
          aria-label="Width"
          aria-valuetext={previewText(width, preview)}
          min={MIN_WIDTH}
          max={MAX_WIDTH}
          value={width}
          onChange={({ target }) => play.setWidth(target.valueAsNumber)}
        />
        <Button primary aria-disabled={!preview?.popping.length} onClick={play.pop}>
          Pop
        </Button>
      </div>
    </>
  );
}

export function Helpers({
  play,
  standing,
  hints,
}: {
  play: Play;
  standing: Standing;
  hints: boolean;
}) {
  const won = standing.status === "won";
  useShortcuts({ u: play.undo, ...(hints && { h: play.hint }) });
  return (
    <>
      <ToolButton
        icon={Undo2}
        label="Undo"
        aria-disabled={standing.moves === 0 || won}
        onClick={play.undo}
      />
      {hints && (
        <ToolButton icon={Lightbulb} label="Hint" aria-disabled={won} onClick={play.hint} />
      )}
    </>
  );
}

type MessageProps = { play: Play; standing: Standing; advice?: string; children?: ReactNode };

/** The line under the ribbon. `children` follow a win. */
export function Message({ play, standing, advice, children }: MessageProps) {
  const { status, moves, par, assisted, dead_end } = standing;
  const over = moves - (par ?? 0);
  const usual = hintText(standing) ?? advice ?? `${previewText(play.width, play.preview)}.`;
  return (
    <>
      {play.notice}
      <ResultLine status={status}>
        {status === "won" && (
          <>
            <p>
              <strong>You won</strong> in {counted(moves, "move")}:{" "}
              {over ? `${over} over par` : "par"}
              {assisted && ", assisted"}.
            </p>
            {children}
          </>
        )}
      </ResultLine>
      {dead_end && !play.notice && (
        <p className="problem" role="alert">
          {DEAD_END}
        </p>
      )}
      {status !== "won" && !dead_end && !play.notice && (
        <p className="soft">{par === null ? "Dealing…" : usual}</p>
      )}
    </>
  );
}
