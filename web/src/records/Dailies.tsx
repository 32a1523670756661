import "./dailies.css";
import { plural, t } from "@lingui/core/macro";
import { Check, Flame } from "lucide-react";
import { Link } from "wouter";
import { dateOfDay, useToday } from "../lib/days.ts";
import { games } from "../play/registry.ts";
import { saves } from "../storage/saves.ts";
import { useCollection } from "../storage/useCollection.ts";
import { say } from "../ui/language.ts";
import { dailyStreak } from "./streak.ts";

/** Today's puzzles, which of them are done, and the streak. */
export function Dailies() {
  const all = useCollection(saves) ?? [];
  const day = useToday();
  const [date, streak] = [dateOfDay(day), dailyStreak(all, day)];
  return (
    <section className="dailies" aria-label={t`Today’s puzzles`}>
      <h2>{t`Today’s puzzles`}</h2>
      {games.map(({ name, title }) => {
        const done = all.some(({ game, daily, over }) => game === name && daily === date && over);
        const game = say(title);
        return (
          <Link
            key={name}
            className="button"
            data-done={done}
            href={`/${name}?daily=${date}`}
            aria-label={done ? t`Daily ${game}, done` : t`Daily ${game}`}
          >
            {done && <Check />} {game}
          </Link>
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
