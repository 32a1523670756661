import "./mines.css";
import { useState } from "react";
import { PRESETS, type Size } from "../../engine/generated/mines.ts";
import { NewGameButton, SoloLayout } from "../../play/SoloLayout.tsx";
import { Timer } from "../../play/Timer.tsx";
import { type Choice, Choices, Switch } from "../../ui/controls.tsx";
import { useShortcuts } from "../../ui/shortcuts.ts";
import { Board } from "./board/Board.tsx";
import { Navigator } from "./board/Navigator.tsx";
import { CustomDialog } from "./CustomDialog.tsx";
import { CoachButtons, CoachPanel } from "./coach/CoachTools.tsx";
import { useCoach } from "./coach/useCoach.ts";
import { Dealing, NoBoardDialog } from "./Dealing.tsx";
import { MinesHelp } from "./MinesHelp.tsx";
import { FlagMode, FlagsLeft, useCamera } from "./parts.tsx";
import { Result } from "./Result.tsx";
import { type AskedSize, type Level, levelOf } from "./sizes.ts";
import { table } from "./table.ts";
import { useMines } from "./useMines.ts";
import { WinFigures } from "./WinFigures.tsx";

const sizeText = ({ width, height, mines }: Size) => `${width}×${height} · ${mines}`;

const PRESET_CHOICES: Choice<Level>[] = [
  { value: "beginner", label: "Beginner", detail: sizeText(PRESETS.beginner) },
  { value: "intermediate", label: "Intermediate", detail: sizeText(PRESETS.intermediate) },
  { value: "expert", label: "Expert", detail: sizeText(PRESETS.expert) },
];

export default function MinesPage() {
  const camera = useCamera();
  const [dialog, setDialog] = useState<"custom" | "no-board" | null>(null);
  const game = useMines(() => setDialog("no-board"));
  const { model } = game;
  const coach = useCoach(table);
  const start = (size: AskedSize) => game.start({ no_guess: model?.no_guess ?? false, ...size });
  const newGame = () => model && void start(model.size);
  const closeDialog = () => setDialog(null);

  useShortcuts({ "Shift+n": game.again });

  if (!model) return null;
  const { size, standing } = model;
  const level = levelOf(size);
  const custom: Choice<Level> = {
    value: "custom",
    label: "Custom",
    detail: level === "custom" ? sizeText(size) : undefined,
  };

  return (
    <SoloLayout
      title="Minesweeper"
      table={table}
      Help={MinesHelp}
      roomRef={camera.watchRoom}
      levels={
        <>
          <Choices
            label="Level"
            choices={[...PRESET_CHOICES, custom]}
            chosen={level}
            onChoose={(value) => (value === "custom" ? setDialog(value) : start(PRESETS[value]))}
          />
          <div className="switches">
            <Switch
              label="No-guess"
              on={model.no_guess}
              onChange={(no_guess) => game.start({ ...size, no_guess })}
            />
            <Switch label="Superman" on={standing.superman} onChange={game.toggleSuperman} />
          </div>
        </>
      }
      counters={
        <>
          <FlagsLeft standing={standing} />
          <NewGameButton compact={size.mines > 9999} onClick={newGame} />
          <Timer span={standing} now={table.now} onPause={() => table.paused.set(true)} />
        </>
      }
      message={
        <>
          <Dealing />
          <Result
            standing={standing}
            notice={game.notice}
            onAgain={game.again}
            figures={<WinFigures />}
          />
        </>
      }
      buttons={
        <>
          <FlagMode play={game} />
          <CoachButtons coach={coach} />
        </>
      }
      panels={
        <>
          <CoachPanel coach={coach} />
          <Navigator camera={camera} cells={model.cells} />
          {dialog === "custom" && (
            <CustomDialog size={size} onStart={start} onClose={closeDialog} />
          )}
          {dialog === "no-board" && (
            <NoBoardDialog size={size} onStart={game.start} onClose={closeDialog} />
          )}
        </>
      }
    >
      <Board
        model={model}
        camera={camera}
        waiting={game.waiting}
        pointedAt={coach.lesson?.marks ?? []}
        onAct={game.act}
      />
    </SoloLayout>
  );
}
