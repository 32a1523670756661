import "./coach.css";
import { t } from "@lingui/core/macro";
import { Bot, Lightbulb, Percent } from "lucide-react";
import { lazy, useRef, useState, useSyncExternalStore } from "react";
import type { GameClient } from "../../../play/client.ts";
import type { Tool } from "../../../play/GameLayout.tsx";
import { useScreen } from "../../../play/GameScreen.tsx";
import { useShortcuts } from "../../../ui/access/shortcuts.ts";
import { Button, ToolButton } from "../../../ui/controls/controls.tsx";
import { lazyDialog } from "../../../ui/page/lazyDialog.ts";
import type { Camera } from "../board/camera.ts";
import { asSeen } from "../board/turning.ts";
import type { MinesGame } from "../model.ts";
import { newGame, type Solo } from "../setup/starting.ts";
import type { useCoach } from "./useCoach.ts";

const HintSteps = lazy(async () => ({ default: (await import("./HintSteps.tsx")).HintSteps }));
const HardestStep = lazy(() => import("./HardestStep.tsx"));
const WhyDialog = lazyDialog(() => import("./WhyDialog.tsx"));

type Coach = ReturnType<typeof useCoach>;

/** The odds and the bot. The bot is not for someone who only watches. */
export function coachSwitches(coach: Coach): (Tool & { short?: string })[] {
  const odds = {
    icon: Percent,
    label: t`Odds`,
    pressed: coach.showingOdds,
    onClick: coach.toggleOdds,
  };
  const bot = {
    icon: Bot,
    label: t`Watch it play`,
    short: t({ message: "Watch", comment: "Short for Watch it play." }),
    pressed: coach.botPlaying,
    onClick: coach.toggleBot,
  };
  return coach.canPlay ? [odds, bot] : [odds];
}

/** `folded` leaves the switches to the More dialog, but one that is on stays at hand to be stopped. */
export function CoachButtons({ coach, folded }: { coach: Coach; folded: boolean }) {
  const { showNotice } = useScreen();
  function hint(): void {
    // On a phone an old notice would be in the hint's place.
    showNotice();
    coach.hint();
  }
  useShortcuts({ h: hint, o: coach.toggleOdds });
  return (
    <>
      <ToolButton
        className="in-play"
        icon={Lightbulb}
        label={t`Hint`}
        aria-disabled={coach.over}
        onClick={hint}
      />
      {coachSwitches(coach)
        .filter(({ pressed }) => pressed || !folded)
        .map(({ pressed, ...tool }) => (
          <ToolButton
            key={tool.label}
            className="in-play"
            aria-disabled={coach.over}
            aria-pressed={pressed}
            {...tool}
          />
        ))}
    </>
  );
}

type CoachPanelProps = { client: GameClient<MinesGame>; coach: Coach; camera: Camera; solo?: Solo };

/** What the coach is saying. It is always in the page, so that new words are spoken. */
export function CoachPanel({ client, coach, camera, solo }: CoachPanelProps) {
  const { remark, stepping, marks, reviewing, hardest } = coach;
  const panel = useRef<HTMLDivElement>(null);
  const [asked, setAsked] = useState(false);
  if (asked && !reviewing && !hardest) setAsked(false);
  const place = marks[0]?.cell;
  // Only the player moves the board, so the coach offers the way to what is out of sight.
  const outOfSight = useSyncExternalStore(
    camera.moves.subscribe,
    () => place !== undefined && !camera.shows(asSeen(place)),
  );
  function goThere(): void {
    if (!place) return;
    // The button is about to go, and would take the focus with it.
    panel.current?.querySelector("p")?.focus();
    camera.bringIntoView(asSeen(place));
  }
  return (
    <>
      <div ref={panel} className="coach" role="status" aria-label={t`Coach`}>
        {remark && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone a long text scrolls
          <p key={`${remark.quiet}`} tabIndex={0} aria-live={remark.quiet ? "off" : undefined}>
            {remark.text}
          </p>
        )}
        {!remark && stepping.step && <HintSteps stepping={stepping} />}
        {outOfSight && !reviewing && <Button onClick={goThere}>{t`Go there`}</Button>}
        {reviewing && (
          <div className="offers">
            <Button onClick={() => setAsked(true)}>{t`Why?`}</Button>
            {solo && coach.unlucky && (
              <Button onClick={() => newGame(solo, { noGuess: true })}>{t`Try No-guess`}</Button>
            )}
          </div>
        )}
        {hardest && <HardestStep hint={hardest.hint} onShow={() => setAsked(true)} />}
      </div>
      {asked && <WhyDialog client={client} hardest={hardest} onClose={() => setAsked(false)} />}
    </>
  );
}
