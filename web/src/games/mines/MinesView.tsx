import "./mines.css";
import "./layout.css";
import "./upright.css";
import "./sideways.css";
import "./review/opener.css";
import { t } from "@lingui/core/macro";
import { Flag, Heart } from "lucide-react";
import { lazy, useState } from "react";
import type { Cell } from "../../engine/generated/mines.ts";
import { Store, useStore } from "../../lib/store.ts";
import { Counter } from "../../play/Counter.tsx";
import { GameLayout, NewGameButton } from "../../play/GameLayout.tsx";
import type { ViewProps } from "../../play/module.ts";
import { Timer } from "../../play/Timer.tsx";
import type { Save } from "../../storage/games/save.ts";
import { useShortcuts } from "../../ui/access/shortcuts.ts";
import { ToolButton } from "../../ui/controls/controls.tsx";
import { useArrangement } from "./board/arrangement.ts";
import { Camera } from "./board/camera.ts";
import { Navigator } from "./board/Navigator.tsx";
import { SeenBoard } from "./board/SeenBoard.tsx";
import { useSeenCells } from "./board/turning.ts";
import { useKeptPlace } from "./board/useKeptPlace.ts";
import { AwaitedCoach, CoachButtons, coachSwitches } from "./coach/CoachTools.tsx";
import { useCoach } from "./coach/useCoach.ts";
import { LeftGame } from "./LeftGame.tsx";
import type { MinesGame } from "./model.ts";
import { Result } from "./Result.tsx";
import { clickMarks } from "./review/clicks.ts";
import { dimsFinished } from "./settings.ts";
import { Dealing } from "./setup/Dealing.tsx";
import { SetupButton } from "./setup/SetupButton.tsx";
import { SupermanSwitch } from "./setup/SupermanSwitch.tsx";
import { useLater } from "./useLater.ts";
import { usePlay } from "./usePlay.ts";
import { useWithheldMines } from "./useWithheldMines.ts";

const ClickLegend = lazy(() => import("./review/ClickLegend.tsx"));
const Teammates = lazy(() => import("./Teammates.tsx"));
const NO_SAVE = new Store<Save | null>(null);

export function MinesView(props: ViewProps<MinesGame>) {
  const { client, model, playable, helps, players, solo, past } = props;
  const { standing } = model;
  const { turned, tight: isCramped, phone, huge, sideways } = useArrangement(model.size);
  // In a room or a replay the rail is full, and cannot take the counters too.
  const tight = isCramped && (solo !== undefined || !sideways);
  const layout = { mines: true, tight, huge, docked: tight || !sideways };
  const isLostAlone = solo !== undefined && standing.status === "lost";
  const { drawn, showMines } = useWithheldMines(model.cells, isLostAlone);
  const cells = useSeenCells(drawn, turned);
  const play = usePlay(props);
  const coach = useCoach(client, !playable);
  const later = useLater();
  const { marks } = coach;
  // A room has no More dialog.
  const folded = phone && Boolean(solo ?? past);
  const waiting = useStore(client.waiting);
  const [camera] = useState(() => new Camera());
  const saveId = useStore(solo?.save ?? NO_SAVE)?.id;
  // A room's game has no save, and is known by its room and its start.
  const inRoom = !solo && playable && standing.started_at !== null;
  useKeptPlace(camera, inRoom ? `${location.pathname} ${standing.started_at}` : saveId);
  useShortcuts({ "+": camera.zoomIn, "=": camera.zoomIn, "-": camera.zoomOut, "0": camera.fit });

  return (
    <GameLayout
      className={Object.entries(layout)
        .flatMap(([name, on]) => (on ? name : []))
        .join(" ")}
      spaceRef={camera.watchSpace}
      counters={
        <>
          <Counter icon={Flag} label={t`Flags left`} value={standing.flags_left} spoken />
          {tight && solo && <SetupButton size={model.size} />}
          <NewGameButton compact={model.size.mines > 9999} />
          {players && <Counter icon={Heart} label={t`Lives`} value={standing.lives} spoken />}
          <Timer span={standing} now={client.now} />
        </>
      }
      message={
        <>
          {solo && <Dealing solo={solo} />}
          {solo && <LeftGame solo={solo} />}
          <Result
            model={model}
            solo={solo}
            showMines={showMines}
            figures={solo && later && <later.Figures solo={solo} />}
          />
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
              className="in-play"
              label={t`Flag mode`}
              short={t({ message: "Flag", comment: "Short for Flag mode." })}
              aria-pressed={play.flagMode}
              onClick={play.toggleFlagMode}
            />
          )}
          {helps && <CoachButtons coach={coach} folded={folded} />}
        </>
      }
      more={folded && !coach.over ? coachSwitches(coach) : []}
      panels={
        <>
          {players && <Teammates standing={standing} players={players} />}
          {past && <ClickLegend past={past} />}
          {later ? (
            <later.CoachPanel
              client={client}
              coach={coach}
              camera={camera}
              solo={solo}
              minesWithheld={showMines !== undefined}
            />
          ) : (
            <AwaitedCoach coach={coach} />
          )}
          <Navigator camera={camera} cells={cells} always={huge} Minimap={later?.Minimap} />
        </>
      }
    >
      <SeenBoard
        model={{ ...model, cells }}
        turned={turned}
        camera={camera}
        players={players}
        Cursors={later?.Cursors}
        dimsFinished={useStore(dimsFinished)}
        waiting={(waiting?.places ?? []) as Cell[]}
        pointedAt={past ? [...clickMarks(past), ...marks] : marks}
        onAct={play.act}
      />
    </GameLayout>
  );
}
