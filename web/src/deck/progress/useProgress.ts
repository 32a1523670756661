import { useEffect, useState } from "react";
import { today } from "../../lib/days.ts";
import { pupil } from "../../lib/whose.ts";
import { type Progress, reviews } from "../../storage/decks/reviews.ts";
import { renewForecasts } from "./forecasts.ts";
import { lacksForecasts } from "./schedule.ts";

/** What a pupil did today can wait, or a whole class would fetch the engine as it finishes. */
function renew(origin: string): void {
  if (!pupil || lacksForecasts(reviews.of(origin).get(), today())) void renewForecasts(origin);
}

/** The progress of each of some decks by origin, once it has been read. It stays up to date. */
export function useProgressOf(decks: { origin: string }[]): Map<string, Progress> | undefined {
  const key = [...new Set(decks.map(({ origin }) => origin))].sort().join();
  const [read, setRead] = useState<Map<string, Progress>>();
  useEffect(() => {
    const origins = key.split(",").filter(Boolean);
    let stops: (() => void)[] | null = [];
    const show = () =>
      setRead(new Map(origins.map((origin) => [origin, reviews.of(origin).get()])));
    void Promise.all(origins.map((origin) => reviews.open(origin))).then(() => {
      if (!stops) return;
      stops = origins.flatMap((origin) => [
        reviews.of(origin).subscribe(show),
        // Reviews from elsewhere come without forecasts.
        reviews.of(origin).subscribe(() => renew(origin)),
      ]);
      show();
      for (const origin of origins) renew(origin);
    });
    return () => {
      for (const stop of stops ?? []) stop();
      stops = null;
    };
  }, [key]);
  // What was read for other decks serves meanwhile, so that a list does not blink as it changes.
  return read;
}

export const useProgress = (deck: { origin: string }) => useProgressOf([deck])?.get(deck.origin);
