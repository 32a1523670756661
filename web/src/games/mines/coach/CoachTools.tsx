import "./coach.css";
import { t } from "@lingui/core/macro";
import { Bot, Lightbulb, Percent } from "lucide-react";
import type { Tool } from "../../../play/GameLayout.tsx";
import { useScreen } from "../../../play/GameScreen.tsx";
import { useShortcuts } from "../../../ui/access/shortcuts.ts";
import { ToolButton } from "../../../ui/controls/controls.tsx";
import type { Coach } from "./useCoach.ts";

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

/** Stands where the coach speaks, until its code has come. */
export function AwaitedCoach({ coach }: { coach: Coach }) {
  return (
    <div className="coach" role="status" aria-label={t`Coach`}>
      {(coach.hinting || coach.showingOdds || coach.botPlaying) && <p>{t`Thinking…`}</p>}
    </div>
  );
}
