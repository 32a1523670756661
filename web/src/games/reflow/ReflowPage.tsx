import { CircleHelp } from "lucide-react";
import { useState } from "react";
import { LEVELS, type Level } from "../../engine/generated/reflow.ts";
import { GameLayout } from "../../play/GameLayout.tsx";
import { type Control, Help } from "../../play/Help.tsx";
import { DailyShare, FriendsButton, SoloTools } from "../../play/SoloLayout.tsx";
import { useStore } from "../../store.ts";
import { type Choice, Choices, IconButton, NewGameButton } from "../../ui/controls.tsx";
import { useShortcuts } from "../../ui/shortcuts.ts";
import { capitalised } from "../../ui/words.ts";
import { Counters, Helpers, Message, Workbench } from "./parts.tsx";
import { lesson } from "./speech.ts";
import { table, useReflow } from "./useReflow.ts";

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
  const { model, level } = game;
  const paused = useStore(table.paused);
  const [helping, setHelping] = useState(false);
  const newGame = () => game.start(level && level !== "first" ? level : "easy");
  useShortcuts({ n: newGame, F2: newGame, "?": () => setHelping(true) });

  if (!model) return null;
  const { standing } = model;
  const atPar = standing.moves === standing.par;
  const teaching =
    level === "first" ? lesson(standing, Boolean(game.preview?.popping.length)) : undefined;

  function learn(): void {
    setHelping(false);
    game.start("first");
  }

  return (
    <GameLayout
      title="Reflow"
      actions={<FriendsButton table={table} />}
      onResume={paused && (() => table.paused.set(false))}
      levels={
        <Choices
          label="Level"
          choices={LEVEL_CHOICES}
          chosen={level}
          onChoose={(chosen) => chosen && game.start(chosen)}
        />
      }
      counters={
        <Counters standing={standing}>
          <NewGameButton onClick={newGame} />
        </Counters>
      }
      message={
        <Message play={game} standing={standing} advice={teaching}>
          <button type="button" className="button" onClick={atPar ? newGame : game.again}>
            {atPar ? "Next puzzle" : "Try for par"}
          </button>
        </Message>
      }
      tools={
        <>
          <div className="cluster">
            <Helpers play={game} standing={standing} hints />
            <SoloTools table={table} />
            <IconButton icon={CircleHelp} label="Help" onClick={() => setHelping(true)} />
          </div>
          <DailyShare table={table} title="Reflow" />
          {helping && (
            <Help intro={INTRO} controls={CONTROLS} onClose={() => setHelping(false)}>
              <button type="button" className="button" onClick={learn}>
                Play the first puzzle
              </button>
            </Help>
          )}
        </>
      }
    >
      <Workbench play={game} model={model} />
    </GameLayout>
  );
}
