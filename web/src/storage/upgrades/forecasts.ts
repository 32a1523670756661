// With version 1 of the reviews, a pair that was missed after a long interval stayed known. Nothing
// else in a forecast of that time differs, so it is put right without the engine.
import { isAtLeast, type PairProgress } from "../decks/reviewLog.ts";

export function withSoundStage(known: PairProgress): PairProgress {
  const { log, forecast } = known;
  const hasLapsed = forecast?.stage === "known" && isAtLeast(log.at(-1) ?? 0, "missed");
  return hasLapsed ? { ...known, forecast: { ...forecast, stage: "hard" } } : known;
}
