import "./memory.css";
import { SlidersHorizontal, Swords } from "lucide-react";
import { useEffect, useState } from "react";
import { LEVELS, type Standing, type Theme } from "../../engine/generated/memory.ts";
import { NewGameButton, SoloLayout } from "../../play/SoloLayout.tsx";
import { decks } from "../../storage/decks.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { Choices, Select, ToolButton } from "../../ui/controls.tsx";
import { prefersStillness } from "../../ui/theme.ts";
import { useSize } from "../../ui/useSize.ts";
import { clockTime } from "../../ui/words.ts";
import type { Bests } from "./bests.ts";
import { CardTable } from "./CardTable.tsx";
import { FoundPairs } from "./FoundPairs.tsx";
import { MemoryHelp } from "./MemoryHelp.tsx";
import { ResultDialog } from "./ResultDialog.tsx";
import { RoundProgress } from "./RoundProgress.tsx";
import { Counters, Tallies } from "./Scores.tsx";
import { OptionsDialog, PairsDialog, PlayersDialog } from "./SetupDialogs.tsx";
import { isTheme, THEME_NAMES } from "./settings.ts";
import { turnText, verdict } from "./speech.ts";
import type { Round } from "./study.ts";
import { table, useMemory } from "./useMemory.ts";

const LEVEL_CHOICES = [
  { value: LEVELS.easy, label: "Easy" },
  { value: LEVELS.medium, label: "Medium" },
  { value: LEVELS.hard, label: "Hard" },
].map((level) => ({ ...level, detail: `${level.value} pairs` }));

/** Long enough to see the last pair. */
const RESULT_DELAY_MS = 700;

type DialogName = "pairs" | "players" | "options" | "result";

export default function MemoryPage() {
  const game = useMemory();
  const { view, choice } = game;
  const ownDecks = useCollection(decks) ?? [];
  const [room, roomRef] = useSize();
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const closeDialog = () => setDialog(null);
  const newGame = () => {
    closeDialog();
    void game.start({});
  };

  const over = view?.standing.status === "over";
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(setDialog, prefersStillness() ? 0 : RESULT_DELAY_MS, "result");
    return () => clearTimeout(timer);
  }, [over]);

  if (!view) return null;
  const { standing, options } = view;
  const usual = LEVEL_CHOICES.some(({ value }) => value === choice.pairs);
  const rounds =
    choice.round && choice.round.total > choice.round.rows.length ? choice.round : null;
  const setupProps = { choice, onStart: game.start, onClose: closeDialog };

  return (
    <SoloLayout
      title="Memory"
      table={table}
      Help={MemoryHelp}
      roomRef={roomRef}
      levels={
        <>
          <Choices
            label="Level"
            choices={[
              ...LEVEL_CHOICES,
              { value: 0, label: "Custom", detail: usual ? undefined : `${choice.pairs} pairs` },
            ]}
            chosen={usual ? choice.pairs : 0}
            onChoose={(pairs) => (pairs ? game.start({ pairs }) : setDialog("pairs"))}
          />
          <Select
            label="Theme"
            options={{
              ...THEME_NAMES,
              ...Object.fromEntries(ownDecks.map(({ id, name }) => [id, name])),
            }}
            value={choice.round?.deck ?? choice.theme}
            onChange={(name) =>
              game.start(isTheme(name) ? { theme: name as Theme, deck: null } : { deck: name })
            }
          />
        </>
      }
      counters={
        <>
          <Counters
            standing={standing}
            timed={options.timed}
            now={table.now}
            onPause={() => table.paused.set(true)}
          />
          <NewGameButton compact onClick={newGame} />
        </>
      }
      message={game.notice ?? <Progress standing={standing} bests={game.bests} round={rounds} />}
      buttons={
        <>
          <ToolButton icon={Swords} label="Players" onClick={() => setDialog("players")} />
          <ToolButton
            icon={SlidersHorizontal}
            label="Options"
            onClick={() => setDialog("options")}
          />
          <FoundPairs found={view.found} />
        </>
      }
      panels={
        <>
          {dialog === "pairs" && <PairsDialog {...setupProps} />}
          {dialog === "players" && <PlayersDialog {...setupProps} />}
          {dialog === "options" && <OptionsDialog {...setupProps} />}
          {dialog === "result" && over && (
            <ResultDialog
              standing={standing}
              found={view.found}
              round={rounds}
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
    </SoloLayout>
  );
}

/** The line under the table: how the game stands. */
function Progress({
  standing,
  bests,
  round,
}: {
  standing: Standing;
  bests: Bests | null;
  round: Round | null;
}) {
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
    <>
      {round && <RoundProgress round={round} />}
      <p className={round ? undefined : "soft"}>
        <strong>{stage}</strong> {record ?? (status === "ready" && "Turn up any card.")}
      </p>
    </>
  );
}
