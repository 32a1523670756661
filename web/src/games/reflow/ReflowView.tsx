import "./reflow.css";
import { t } from "@lingui/core/macro";
import { Flag, Footprints, Lightbulb, Undo2 } from "lucide-react";
import { MAX_WIDTH, MIN_WIDTH } from "../../engine/generated/reflow.ts";
import { Counter } from "../../play/Counter.tsx";
import { GameLayout, NewGameButton } from "../../play/GameLayout.tsx";
import type { ViewProps } from "../../play/module.ts";
import { useShortcuts } from "../../ui/access/shortcuts.ts";
import { Button, ToolButton } from "../../ui/controls/controls.tsx";
import { Aftermath } from "./Aftermath.tsx";
import type { ReflowGame } from "./model.ts";
import { Result } from "./Result.tsx";
import { Ribbon } from "./Ribbon.tsx";
import { previewText } from "./speech.ts";
import { usePlay } from "./usePlay.ts";

export function ReflowView(props: ViewProps<ReflowGame>) {
  const { model, playable, helps, solo } = props;
  const { standing } = model;
  const play = usePlay(props);
  const { width, preview } = play;
  const won = standing.status === "won";
  const par = standing.par ?? "–";
  useShortcuts({ u: play.undo, ...(helps && { h: play.hint }) });

  return (
    <GameLayout
      counters={
        <>
          <Counter icon={Footprints} label={t`Moves`} value={standing.moves} />
          <NewGameButton />
          <div className="counter">
            <Flag /> {t`Par ${par}`}
          </div>
        </>
      }
      message={<Result standing={standing} play={play} solo={solo} />}
      buttons={
        playable && (
          <>
            <ToolButton
              icon={Undo2}
              label={t`Undo`}
              aria-disabled={standing.moves === 0 || won}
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
          </>
        )
      }
    >
      <div className="ribbons">
        <Ribbon model={model} width={width} preview={preview} onWidth={play.setWidth} />
        {model.blocks.length > 0 && <Aftermath blocks={model.blocks} play={play} />}
      </div>
      <div className="width-picker" dir="ltr">
        <strong aria-hidden="true">{width}</strong>
        <input
          type="range"
          aria-label={t`Width`}
          aria-valuetext={previewText(width, preview)}
          min={MIN_WIDTH}
          max={MAX_WIDTH}
          value={width}
          onChange={({ target }) => play.setWidth(target.valueAsNumber)}
        />
        <Button primary aria-disabled={!preview?.popping.length} onClick={play.pop}>
          {t`Pop`}
        </Button>
      </div>
    </GameLayout>
  );
}
