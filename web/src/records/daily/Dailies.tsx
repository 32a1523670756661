import "./dailies.css";
import { plural, t } from "@lingui/core/macro";
import { Check, Flame, X } from "lucide-react";
import { useLocation } from "wouter";
import { dateOfDay, useToday } from "../../lib/days.ts";
import { declarationOf } from "../../play/declarations.ts";
import { games } from "../../play/registry.ts";
import { saves } from "../../storage/games/saves.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { say } from "../../ui/language/language.ts";
import { dailyStreak } from "./streak.ts";

/** Today's puzzles, which of them are done, and the streak. */
export function Dailies() {
  const all = useCollection(saves) ?? [];
  const [, navigate] = useLocation();
  const day = useToday();
  const [date, streak] = [dateOfDay(day), dailyStreak(all, day)];
  return (
    <section className="dailies" aria-label={t`Today’s puzzles`}>
      <h2>{t`Today’s puzzles`}</h2>
      {games
        .filter(({ name }) => declarationOf(name).has_daily)
        .map(({ name, title }) => {
          const done = all.filter(
            ({ game, daily, over }) => game === name && daily === date && over,
          );
          // A game has no summary until the rules have counted it.
          const won = done.some(({ summary }) => summary?.won);
          const lost = !won && done.some(({ summary }) => summary);
          const game = say(title);
          const label = done.length > 0 ? t`Daily ${game}, done` : t`Daily ${game}`;
          return (
            <Button
              key={name}
              data-won={won}
              onClickCapture={dropSecondClick}
              onClick={() => navigate(`/${name}?daily=${date}`)}
              aria-label={lost ? t`Daily ${game}, lost` : label}
            >
              {won && <Check />}
              {lost && <X />} {game}
            </Button>
          );
        })}
      {streak > 0 && (
        <p>
          <Flame /> {plural(streak, { one: "Streak: # day", other: "Streak: # days" })}
        </p>
      )}
    </section>
  );
}
