import "./mines.css";
import { t } from "@lingui/core/macro";
import { Flag, Heart } from "lucide-react";
import { useState } from "react";
import type { Cell } from "../../engine/generated/mines.ts";
import { useStore } from "../../lib/store.ts";
import { Counter } from "../../play/Counter.tsx";
import { GameLayout, NewGameButton } from "../../play/GameLayout.tsx";
import type { ViewProps } from "../../play/module.ts";
import { Timer } from "../../play/Timer.tsx";
import { ToolButton } from "../../ui/controls.tsx";
import { useShortcuts } from "../../ui/shortcuts.ts";
import { Board } from "./board/Board.tsx";
import { Camera } from "./board/camera.ts";
import { Navigator } from "./board/Navigator.tsx";
import { CoachButtons, CoachPanel } from "./coach/CoachTools.tsx";
import { useCoach } from "./coach/useCoach.ts";
import { Dealing } from "./Dealing.tsx";
import type { MinesGame } from "./model.ts";
import { Result } from "./Result.tsx";
import { SupermanSwitch } from "./SupermanSwitch.tsx";
import { Teammates } from "./Teammates.tsx";
import { usePlay } from "./usePlay.ts";

export function MinesView(props: ViewProps<MinesGame>) {
  const { client, model, playable, helps, players, solo } = props;
  const { standing } = model;
  const play = usePlay(props);
  const coach = useCoach(client, !playable);
  const waiting = useStore(client.waiting);
  const [camera] = useState(() => new Camera());
  useShortcuts({ "+": camera.zoomIn, "=": camera.zoomIn, "-": camera.zoomOut, "0": camera.fit });

  return (
    <GameLayout
      roomRef={camera.watchRoom}
      counters={
        <>
          <Counter icon={Flag} label={t`Flags left`} value={standing.flags_left} spoken />
          <NewGameButton compact={model.size.mines > 9999} />
          {players && <Counter icon={Heart} label={t`Lives`} value={standing.lives} spoken />}
          <Timer span={standing} now={client.now} />
        </>
      }
      message={
        <>
          {solo && <Dealing solo={solo} />}
          <Result model={model} solo={solo} />
        </>
      }
      switches={
        playable && helps && !solo && <SupermanSwitch client={client} on={standing.superman} />
      }
      buttons={
        <>
          {playable && (
            <ToolButton
              icon={Flag}
              label={t`Flag mode`}
              aria-pressed={play.flagMode}
              onClick={play.toggleFlagMode}
            />
          )}
          {helps && <CoachButtons coach={coach} />}
        </>
      }
      panels={
        <>
          {players && <Teammates standing={standing} players={players} />}
          <CoachPanel coach={coach} />
          <Navigator camera={camera} cells={model.cells} />
        </>
      }
    >
      <Board
        model={model}
        camera={camera}
        players={players}
        waiting={(waiting?.places ?? []) as Cell[]}
        pointedAt={coach.lesson?.marks ?? []}
        onAct={play.act}
      />
    </GameLayout>
  );
}
