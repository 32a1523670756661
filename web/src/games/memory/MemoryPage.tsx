import "./memory.css";
import { CircleHelp, SlidersHorizontal, Users } from "lucide-react";
import { useEffect, useState } from "react";
import { LEVELS, type Standing, type Theme } from "../../engine/generated/memory.ts";
import { Choices, IconButton, NewGameButton, Select, ToolButton } from "../../shell/controls.tsx";
import { GameLayout } from "../../shell/GameLayout.tsx";
import { type Control, Help } from "../../shell/Help.tsx";
import { useShortcuts } from "../../shell/shortcuts.ts";
import { prefersStillness } from "../../shell/theme.ts";
import { useSize } from "../../shell/useSize.ts";
import { clockTime } from "../../shell/words.ts";
import type { Bests } from "./bests.ts";
import { CardTable } from "./CardTable.tsx";
import { ResultDialog } from "./ResultDialog.tsx";
import { Counters, Tallies } from "./Scores.tsx";
import { OptionsDialog, PairsDialog, PlayersDialog } from "./SetupDialogs.tsx";
import { THEME_NAMES } from "./settings.ts";
import { turnText, verdict } from "./speech.ts";
import { useMemory } from "./useMemory.ts";

const LEVEL_CHOICES = [
  { value: LEVELS.easy, label: "Easy" },
  { value: LEVELS.medium, label: "Medium" },
  { value: LEVELS.hard, label: "Hard" },
].map((level) => ({ ...level, detail: `${level.value} pairs` }));

const INTRO =
  "Turn up two cards. A pair leaves the table, and a miss turns back. The score starts at 1000, " +
  "and loses 10 for each move and 2 for each second.";

const CONTROLS: Control[] = [
  { action: "Flip", pointer: "Click or tap", keys: ["Enter", "Space"] },
  { action: "Move", pointer: "Point", keys: ["Arrows", "Home", "End"] },
  { action: "Start anew", pointer: "New game", keys: ["N", "F2"] },
];

/** Long enough to see the last pair. */
const RESULT_DELAY_MS = 700;

type DialogName = "pairs" | "players" | "options" | "help" | "result";

export default function MemoryPage() {
  const game = useMemory();
  const { view, choice } = game;
  const [room, roomRef] = useSize();
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const closeDialog = () => setDialog(null);
  const newGame = () => {
    closeDialog();
    void game.start({});
  };
  useShortcuts({ n: newGame, F2: newGame, "?": () => setDialog("help") });

  const over = view?.standing.status === "over";
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(setDialog, prefersStillness() ? 0 : RESULT_DELAY_MS, "result");
    return () => clearTimeout(timer);
  }, [over]);

  if (!view) return null;
  const { standing, options } = view;
  const usual = LEVEL_CHOICES.some(({ value }) => value === choice.pairs);
  const setupProps = { choice, onStart: game.start, onClose: closeDialog };

  return (
    <GameLayout
      title="Memory"
      roomRef={roomRef}
      levels={
        <Choices
          label="Level"
          choices={[
            ...LEVEL_CHOICES,
            { value: 0, label: "Custom", detail: usual ? undefined : `${choice.pairs} pairs` },
          ]}
          chosen={usual ? choice.pairs : 0}
          onChoose={(pairs) => (pairs ? game.start({ pairs }) : setDialog("pairs"))}
        />
      }
      counters={
        <>
          <Counters standing={standing} timed={options.timed} now={game.now} />
          <NewGameButton compact onClick={newGame} />
        </>
      }
      message={game.notice ?? <Progress standing={standing} bests={game.bests} />}
      tools={
        <>
          <Select
            label="Theme"
            options={THEME_NAMES}
            value={choice.theme}
            onChange={(theme) => game.start({ theme: theme as Theme })}
          />
          <div className="cluster">
            <ToolButton icon={Users} label="Players" onClick={() => setDialog("players")} />
            <ToolButton
              icon={SlidersHorizontal}
              label="Options"
              onClick={() => setDialog("options")}
            />
            <IconButton icon={CircleHelp} label="Help" onClick={() => setDialog("help")} />
          </div>
          {dialog === "pairs" && <PairsDialog {...setupProps} />}
          {dialog === "players" && <PlayersDialog {...setupProps} />}
          {dialog === "options" && <OptionsDialog {...setupProps} />}
          {dialog === "help" && <Help intro={INTRO} controls={CONTROLS} onClose={closeDialog} />}
          {dialog === "result" && over && (
            <ResultDialog
              standing={standing}
              pairs={view.cards.length / 2}
              timed={options.timed}
              bettered={game.bettered}
              onAgain={newGame}
              onClose={closeDialog}
            />
          )}
        </>
      }
    >
      <CardTable view={view} room={room} onFlip={game.flip} />
    </GameLayout>
  );
}

/** The line under the table: how the game stands. */
function Progress({ standing, bests }: { standing: Standing; bests: Bests | null }) {
  const { status, tallies } = standing;
  const stage = { ready: "Ready.", playing: "Under way.", over: `${verdict(standing)}.` }[status];
  if (tallies.length > 1) {
    return (
      <>
        <Tallies standing={standing} />
        <p className="unseen">
          {stage} {status !== "over" && turnText(standing)}
        </p>
      </>
    );
  }
  const record =
    bests && `Best: ${bests.moves} moves, ${clockTime(bests.time)}, score ${bests.score}.`;
  return (
    <p className="soft">
      <strong>{stage}</strong> {record ?? (status === "ready" && "Turn up any card.")}
    </p>
  );
}
