import "./mines.css";
import { Heart } from "lucide-react";
import type { GameRecord } from "../../engine/generated/core.ts";
import type { Timeline } from "../../engine/generated/mines.ts";
import { callTool } from "../../engine/tools.ts";
import { Counter } from "../../play/Counter.tsx";
import { GameLayout } from "../../play/GameLayout.tsx";
import type { StageProps } from "../../play/module.ts";
import { Timer } from "../../play/Timer.tsx";
import { Switch } from "../../ui/controls.tsx";
import { Board } from "./board/Board.tsx";
import { Navigator } from "./board/Navigator.tsx";
import { CoachButtons, CoachPanel } from "./coach/CoachTools.tsx";
import { useCoach } from "./coach/useCoach.ts";
import type { MinesGame } from "./model.ts";
import { FlagMode, FlagsLeft, useCamera } from "./parts.tsx";
import { Result } from "./Result.tsx";
import { Teammates } from "./Teammates.tsx";
import { usePlay } from "./usePlay.ts";

export { modelling } from "./model.ts";

export const timeline = (record: GameRecord) => callTool<Timeline>("mines-timeline", record);

export function Stage({ table, playable, helps, players, ...slots }: StageProps<MinesGame>) {
  const play = usePlay(table, playable, players);
  const coach = useCoach(table, !playable);
  const camera = useCamera();
  const { model } = play;
  if (!model) return null;
  const { standing } = model;

  return (
    <GameLayout
      title={slots.title}
      roomRef={camera.watchRoom}
      levels={slots.above}
      counters={
        <>
          <FlagsLeft standing={standing} />
          {players && <Counter icon={Heart} label="Lives" value={standing.lives} spoken />}
          <Timer span={standing} now={table.now} />
        </>
      }
      message={slots.message ?? <Result standing={standing} notice={play.notice} />}
      tools={
        <>
          {playable && helps && (
            <Switch label="Superman" on={standing.superman} onChange={play.toggleSuperman} />
          )}
          <div className="cluster">
            {playable && <FlagMode play={play} />}
            {helps && <CoachButtons coach={coach} />}
            {slots.tools}
          </div>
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
        waiting={[]}
        pointedAt={coach.lesson?.marks ?? []}
        onAct={async (action, cell) => void (playable && (await play.act(action, cell)))}
      />
    </GameLayout>
  );
}
