import "./mines.css";
import { CircleHelp, Flag } from "lucide-react";
import { useState } from "react";
import { PRESETS, type Size } from "../../engine/generated/mines.ts";
import {
  type Choice,
  Choices,
  IconButton,
  NewGameButton,
  Switch,
  ToolButton,
} from "../../shell/controls.tsx";
import { GameLayout } from "../../shell/GameLayout.tsx";
import { useShortcuts } from "../../shell/shortcuts.ts";
import { Timer } from "../../shell/Timer.tsx";
import { Board } from "./board/Board.tsx";
import { Camera } from "./board/camera.ts";
import { Navigator } from "./board/Navigator.tsx";
import { CustomDialog } from "./CustomDialog.tsx";
import { MinesHelp } from "./MinesHelp.tsx";
import { Result } from "./Result.tsx";
import { type Level, levelOf } from "./sizes.ts";
import { useMines } from "./useMines.ts";

const sizeText = ({ width, height, mines }: Size) => `${width}×${height} · ${mines}`;

const PRESET_CHOICES: Choice<Level>[] = [
  { value: "beginner", label: "Beginner", detail: sizeText(PRESETS.beginner) },
  { value: "intermediate", label: "Intermediate", detail: sizeText(PRESETS.intermediate) },
  { value: "expert", label: "Expert", detail: sizeText(PRESETS.expert) },
];

export default function MinesPage() {
  const game = useMines();
  const [camera] = useState(() => new Camera());
  const [flagMode, setFlagMode] = useState(false);
  const [dialog, setDialog] = useState<"custom" | "help" | null>(null);
  const { model } = game;
  const newGame = () => model && void game.start(model.size);
  const closeDialog = () => setDialog(null);

  useShortcuts({
    n: newGame,
    F2: newGame,
    "Shift+n": game.again,
    "+": camera.zoomIn,
    "=": camera.zoomIn,
    "-": camera.zoomOut,
    "0": camera.fit,
    "?": () => setDialog("help"),
  });

  if (!model) return null;
  const { size, standing } = model;
  const level = levelOf(size);
  const custom: Choice<Level> = {
    value: "custom",
    label: "Custom",
    detail: level === "custom" ? sizeText(size) : undefined,
  };

  return (
    <GameLayout
      title="Minesweeper"
      roomRef={camera.watchRoom}
      levels={
        <Choices
          label="Level"
          choices={[...PRESET_CHOICES, custom]}
          chosen={level}
          onChoose={(value) => (value === "custom" ? setDialog(value) : game.start(PRESETS[value]))}
        />
      }
      counters={
        <>
          <div className="counter">
            <Flag />
            <span role="status" aria-label="Flags left">
              {standing.flags_left}
            </span>
          </div>
          <NewGameButton onClick={newGame} />
          <Timer span={standing} now={game.now} />
        </>
      }
      message={<Result standing={standing} notice={game.notice} onAgain={game.again} />}
      tools={
        <>
          <Switch label="Superman" on={standing.superman} onChange={game.toggleSuperman} />
          <div className="cluster">
            <ToolButton
              icon={Flag}
              label="Flag mode"
              aria-pressed={flagMode}
              onClick={() => setFlagMode(!flagMode)}
            />
            <IconButton icon={CircleHelp} label="Help" onClick={() => setDialog("help")} />
          </div>
          <Navigator camera={camera} cells={model.cells} />
          {dialog === "custom" && (
            <CustomDialog size={size} onStart={game.start} onClose={closeDialog} />
          )}
          {dialog === "help" && <MinesHelp onClose={closeDialog} />}
        </>
      }
    >
      <Board
        model={model}
        camera={camera}
        waiting={game.waiting}
        onAct={(action, cell) => game.act(flagMode && action === "tap" ? "mark" : action, cell)}
      />
    </GameLayout>
  );
}
