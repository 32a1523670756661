import "./reflow.css";
import { t } from "@lingui/core/macro";
import { Eye, Flag, Footprints, Lightbulb, Undo2 } from "lucide-react";
import { MAX_WIDTH, MIN_WIDTH } from "../../engine/generated/reflow.ts";
import { Counter } from "../../play/Counter.tsx";
import { GameLayout, NewGameButton } from "../../play/GameLayout.tsx";
import type { ViewProps } from "../../play/module.ts";
import { Timer } from "../../play/Timer.tsx";
import { useShortcuts } from "../../ui/access/shortcuts.ts";
import { Button, ToolButton } from "../../ui/controls/controls.tsx";
import type { ReflowGame } from "./model.ts";
import { Result } from "./Result.tsx";
import { Ribbon } from "./Ribbon.tsx";
import { previewText } from "./speech.ts";
import { usePlay } from "./usePlay.ts";

export function ReflowView(props: ViewProps<ReflowGame>) {
  const { client, model, playable, helps, solo } = props;
  const { standing } = model;
  const play = usePlay(props);
  const { width, preview, heldWidth } = play;
  const won = standing.status === "won";
  const isMove = Boolean(heldWidth ?? preview?.popping.length);
  const par = standing.par ?? "–";
  useShortcuts({ u: play.undo, ...(helps && { h: play.hint }) });

  return (
    <GameLayout
      className="reflow"
      counters={
        <>
          <div className="counter-row">
            <Counter icon={Footprints} label={t`Moves`} value={standing.moves} />
            <div className="counter">
              <Flag /> {t`Par ${par}`}
            </div>
            <Timer span={standing} now={client.now} />
          </div>
          <NewGameButton compact />
        </>
      }
      message={<Result standing={standing} play={play} solo={solo} />}
      buttons={
        playable && (
          <>
            <ToolButton
              icon={Undo2}
              label={t`Undo`}
              aria-disabled={(standing.moves === 0 && !heldWidth) || won}
              onClick={play.undo}
            />
            {helps && (
              <ToolButton
                icon={Lightbulb}
                label={t`Hint`}
                aria-disabled={won}
                onClick={play.hint}
              />
            )}
            <ToolButton
              icon={Eye}
              label={t`Look ahead`}
              aria-pressed={heldWidth !== undefined}
              aria-disabled={!isMove}
              onClick={play.lookAhead}
            />
          </>
        )
      }
    >
      <Ribbon model={model} play={play} />
      <div className="width-picker" dir="ltr">
        {!won && (
          <>
            <strong aria-hidden="true">{width}</strong>
            <input
              type="range"
              aria-label={t`Width`}
              aria-valuetext={previewText(width, preview)}
              min={MIN_WIDTH}
              max={MAX_WIDTH}
              value={width}
              onChange={({ target }) => play.setWidth(target.valueAsNumber)}
              // A caret left in the rows would draw Orca back to them whenever they change.
              onFocus={() => getSelection()?.removeAllRanges()}
            />
            {playable && (
              <Button primary aria-disabled={!isMove} onClick={play.pop}>
                {heldWidth ? t`Pop at ${{ width: heldWidth }}` : t`Pop`}
              </Button>
            )}
          </>
        )}
      </div>
    </GameLayout>
  );
}
