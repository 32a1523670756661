// What Memory's page has only in solo play.
import { plural, t } from "@lingui/core/macro";
import { SlidersHorizontal, Swords } from "lucide-react";
import { useEffect, useState } from "react";
import { RoundProgress } from "../../deck/progress/RoundProgress.tsx";
import type { View } from "../../engine/generated/memory.ts";
import { useStore } from "../../lib/store.ts";
import { ToolButton } from "../../ui/controls/controls.tsx";
import { clockTime, inSeconds } from "../../ui/language/words.ts";
import { prefersStillness } from "../../ui/page/theme.ts";
import { useBests } from "./results/bests.ts";
import { ResultDialog } from "./results/ResultDialog.tsx";
import { OptionsDialog, PlayersDialog } from "./setup/SetupDialogs.tsx";
import { type Choice, choiceOf, type Solo, type Starter, startGame } from "./setup/starting.ts";
import { Tallies } from "./table/Scores.tsx";
import { turnText, verdict } from "./wording.ts";

type SoloProps = { solo: Solo; view: View };

/** Long enough to see the last pair. */
const RESULT_DELAY_MS = 700;

/** The round, if the deck has more pairs than one table holds. */
const roundOfMany = ({ round }: Choice) =>
  round && round.total > round.rows.length ? round : null;

/** The buttons for players and options, their dialogs, and the result. */
export function SoloTools({ solo, view }: SoloProps) {
  const choice = choiceOf(useStore(solo.current));
  const [dialog, setDialog] = useState<"players" | "options" | "result" | null>(null);
  const onClose = () => setDialog(null);
  const onStart: Starter = (change) => startGame(solo, change);

  const over = view.standing.status === "over";
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(setDialog, prefersStillness() ? 0 : RESULT_DELAY_MS, "result");
    return () => {
      clearTimeout(timer);
      setDialog((open) => (open === "result" ? null : open));
    };
  }, [over]);

  return (
    <>
      <ToolButton icon={Swords} label={t`Players`} onClick={() => setDialog("players")} />
      <ToolButton
        icon={SlidersHorizontal}
        label={t`Options`}
        onClick={() => setDialog("options")}
      />
      {dialog === "players" && <PlayersDialog {...{ choice, onStart, onClose }} />}
      {dialog === "options" && <OptionsDialog {...{ choice, onStart, onClose }} />}
      {dialog === "result" && over && (
        <ResultDialog solo={solo} view={view} round={roundOfMany(choice)} onClose={onClose} />
      )}
    </>
  );
}

/** The line under the table: how the game stands. */
export function SoloProgress({ solo, view: { standing, match } }: SoloProps) {
  const choice = choiceOf(useStore(solo.current));
  const { moves, time: ms, score } = useBests(solo.save).bests;
  const round = roundOfMany(choice);
  const { status, tallies } = standing;
  const result = verdict(standing);
  const state = { ready: t`Ready.`, playing: t`Under way.`, over: t`${result}.` }[status];
  if (tallies.length > 1) {
    return (
      <>
        <Tallies standing={standing} />
        <p className="unseen">
          {state} {status !== "over" && turnText(standing)}
        </p>
      </>
    );
  }
  let note = match
    ? status !== "over" && t`Select two that go together.`
    : status === "ready" && t`Turn up any card.`;
  if (match && ms !== undefined) note = t`Best: ${{ time: inSeconds(ms) }}.`;
  else if (ms !== undefined && moves !== undefined && score !== undefined)
    note = t`Best: ${plural(moves, { one: "# move", other: "# moves" })}, ${{ time: clockTime(ms) }}, score ${score}.`;
  return (
    <>
      {round && <RoundProgress round={round} save={solo.save} />}
      <p className={round ? undefined : "soft"}>
        <strong>{state}</strong> {note}
      </p>
    </>
  );
}
