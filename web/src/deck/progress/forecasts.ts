import { callTool } from "../../engine/tools.ts";
import { reviews } from "../../storage/decks/reviews.ts";
import { isLearnt } from "./schedule.ts";

const runs = new Map<string, Promise<void>>();

async function forecastTheRest(origin: string): Promise<void> {
  const waiting = [...(await reviews.open(origin)).values()].filter(
    (known) => !known.forecast && isLearnt(known),
  );
  if (waiting.length === 0) return;
  const found = await callTool(
    "forecasts",
    waiting.map(({ log }) => log),
  );
  // A forecast whose log has grown meanwhile is dropped by the merge.
  await reviews.merge(
    origin,
    waiting.map((known, at) => ({ ...known, forecast: found[at] })),
  );
}

/** Has the engine schedule the pairs of a deck whose logs have changed. It never rejects. */
export function renewForecasts(origin: string): Promise<void> {
  // If the engine cannot be had, those pairs count as due the next day, and a later call tries again.
  const run = Promise.resolve(runs.get(origin))
    .then(() => forecastTheRest(origin))
    .catch(() => {});
  runs.set(origin, run);
  return run;
}
