// What a game's result for a pair is worth in its log.
import {
  dayOfReview,
  isAtLeast,
  type Mark,
  markOf,
  type PairProgress,
} from "../../storage/decks/reviewLog.ts";
import { dueDay, isLearnt } from "./schedule.ts";

/**
 * A pair is `matched` or `confused` among cards that are on the table, and the last three are asked
 * from memory: `relearnt` is missed and then right. Null is no evidence either way.
 */
export type Result = null | "matched" | "confused" | "shown" | "recalled" | "missed" | "relearnt";

const WHILE_NEW = {
  matched: "met",
  confused: "confused",
  shown: "shown",
  missed: "shown",
  relearnt: "learnt",
  recalled: "learnt",
} as const;

/**
 * Gives nothing if the log is to stay as it is. `wasTaught` says that the answer was shown earlier
 * in the same sitting. Asking again with the mark in the log gives no higher one.
 */
export function markFor(
  result: NonNullable<Result>,
  wasTaught: boolean,
  known: PairProgress | undefined,
  day: number,
): Mark | undefined {
  if (!isLearnt(known)) return result === "recalled" && !wasTaught ? "knew" : WHILE_NEW[result];
  if (wasTaught || result === "matched" || result === "shown") return undefined;
  if (result === "missed") return "waiting";
  const wasLearntBefore = known.log.some(
    (dated) => isAtLeast(dated, "learnt") && dayOfReview(dated) < day,
  );
  if (result === "confused") return wasLearntBefore ? "missed" : undefined;
  const ofDay = known.log.find((dated) => dayOfReview(dated) === day);
  if (ofDay !== undefined && ["missed", "waiting"].includes(markOf(ofDay))) return "relearnt";
  if (result === "relearnt") return wasLearntBefore ? "relearnt" : undefined;
  // Knowing a pair ahead of its day proves little, and must not put that day off.
  return dueDay(known) <= day ? "knew" : undefined;
}
