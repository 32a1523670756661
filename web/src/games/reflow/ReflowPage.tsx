import "./reflow.css";
import { CircleHelp, Flag, Footprints, Lightbulb, Undo2 } from "lucide-react";
import { useState } from "react";
import {
  LEVELS,
  type Level,
  MAX_WIDTH,
  MIN_WIDTH,
  type Standing,
} from "../../engine/generated/reflow.ts";
import { announce } from "../../shell/announcer.tsx";
import { type Choice, Choices, IconButton, NewGameButton } from "../../shell/controls.tsx";
import { GameLayout, ResultLine } from "../../shell/GameLayout.tsx";
import { type Control, Help } from "../../shell/Help.tsx";
import { useShortcuts } from "../../shell/shortcuts.ts";
import { capitalised, counted } from "../../shell/words.ts";
import { Ribbon } from "./Ribbon.tsx";
import { DEAD_END, hintText, lesson, previewText } from "./speech.ts";
import { useReflow } from "./useReflow.ts";

const LEVEL_CHOICES: Choice<Level | null>[] = Object.entries(LEVELS).map(([level, size]) => ({
  value: level as Level,
  label: capitalised(level),
  detail: `${size.blocks} blocks`,
}));

const INTRO =
  "Pick the width at which the ribbon wraps. Three or more alike in a row or down a column pop. " +
  "A colour with fewer than three left crumbles, and the rest close up. Clear the ribbon in par, " +
  "the fewest moves possible.";

const CONTROLS: Control[] = [
  { action: "Try a width", pointer: "Drag the edge or the slider", keys: ["←", "→", "3 to 8"] },
  { action: "Pop", pointer: "Pop", keys: ["Enter", "P"] },
  { action: "Undo", pointer: "Undo", keys: ["U"] },
  { action: "Get a hint", pointer: "Hint", keys: ["H"] },
  { action: "Start anew", pointer: "New game", keys: ["N", "F2"] },
];

export default function ReflowPage() {
  const game = useReflow();
  const { model, width, level } = game;
  const [helping, setHelping] = useState(false);
  const newGame = () => game.start(level && level !== "first" ? level : "easy");
  const previewAt = (columns: number) => model?.previews.find((one) => one.width === columns);
  const tryWidth = (columns: number) => () => {
    game.setWidth(columns);
    if (previewAt(columns)) announce(previewText(columns, previewAt(columns)));
  };

  useShortcuts({
    ...Object.fromEntries(model?.previews.map((one) => [one.width, tryWidth(one.width)]) ?? []),
    ArrowLeft: tryWidth(width - 1),
    ArrowRight: tryWidth(width + 1),
    Enter: game.pop,
    p: game.pop,
    u: game.undo,
    h: game.hint,
    n: newGame,
    F2: newGame,
    "?": () => setHelping(true),
  });

  if (!model) return null;
  const { standing } = model;
  const preview = previewAt(width);
  const pops = Boolean(preview?.popping.length);
  const won = standing.status === "won";
  const advice =
    hintText(standing) ??
    (level === "first" ? lesson(standing, pops) : `${previewText(width, preview)}.`);

  return (
    <GameLayout
      title="Reflow"
      levels={
        <Choices
          label="Level"
          choices={LEVEL_CHOICES}
          chosen={level}
          onChoose={(chosen) => chosen && game.start(chosen)}
        />
      }
      counters={
        <>
          <div className="counter" title="Moves">
            <Footprints />
            <span role="status" aria-label="Moves">
              {standing.moves}
            </span>
          </div>
          <NewGameButton onClick={newGame} />
          <div className="counter">
            <Flag /> Par {standing.par ?? "–"}
          </div>
        </>
      }
      message={
        <>
          {game.notice}
          <ResultLine status={standing.status}>
            {won && <Result standing={standing} onNext={newGame} onAgain={game.again} />}
          </ResultLine>
          {standing.dead_end && !game.notice && (
            <p className="problem" role="alert">
              {DEAD_END}
            </p>
          )}
          {!won && !standing.dead_end && !game.notice && (
            <p className="soft">{standing.par === null ? "Dealing…" : advice}</p>
          )}
        </>
      }
      tools={
        <>
          <div className="cluster">
            <button
              type="button"
              className="button"
              aria-disabled={standing.moves === 0 || won}
              onClick={game.undo}
            >
              <Undo2 /> Undo
            </button>
            <button type="button" className="button" aria-disabled={won} onClick={game.hint}>
              <Lightbulb /> Hint
            </button>
          </div>
          <IconButton icon={CircleHelp} label="Help" onClick={() => setHelping(true)} />
          {helping && (
            <Help intro={INTRO} controls={CONTROLS} onClose={() => setHelping(false)}>
              <button
                type="button"
                className="button"
                onClick={() => {
                  setHelping(false);
                  game.start("first");
                }}
              >
                Play the first puzzle
              </button>
            </Help>
          )}
        </>
      }
    >
      <Ribbon model={model} width={width} preview={preview} onWidth={game.setWidth} />
      <div className="width-picker">
        <strong aria-hidden="true">{width}</strong>
        <input
          type="range"
          aria-label="Width"
          aria-valuetext={previewText(width, preview)}
          min={MIN_WIDTH}
          max={MAX_WIDTH}
          value={width}
          onChange={({ target }) => game.setWidth(target.valueAsNumber)}
        />
        <button type="button" className="button primary" aria-disabled={!pops} onClick={game.pop}>
          Pop
        </button>
      </div>
    </GameLayout>
  );
}

type ResultProps = { standing: Standing; onNext: () => void; onAgain: () => void };

function Result({ standing: { moves, par, assisted }, onNext, onAgain }: ResultProps) {
  const over = moves - (par ?? 0);
  return (
    <>
      <p>
        <strong>You won</strong> in {counted(moves, "move")}: {over ? `${over} over par` : "par"}
        {assisted && ", assisted"}.
      </p>
      <button type="button" className="button" onClick={over ? onAgain : onNext}>
        {over ? "Try for par" : "Next puzzle"}
      </button>
    </>
  );
}
