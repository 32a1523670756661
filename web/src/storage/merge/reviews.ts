// The reviews of a deck's origin. Each pair's log is a part. Forecasts are derived on each device.
import { LAST_DAY } from "../../engine/generated/revision.ts";
import { digest } from "../../lib/ids.ts";
import { dayOfReview, joined, rankOf } from "../decks/reviewLog.ts";
import type { Reviews } from "../decks/reviews.ts";
import type { Device } from "../device.ts";
import { canonical, type Kind, type Parts, type Rules } from "./items.ts";

/** One log that the engine refuses would leave its whole deck without a schedule. */
const isLog = (log: number[]) =>
  Array.isArray(log) &&
  log.length > 0 &&
  log.every(
    (dated, at) =>
      Number.isInteger(dated) &&
      rankOf(dated) >= 0 &&
      dayOfReview(dated) > dayOfReview(log[at - 1] ?? -1) &&
      dayOfReview(dated) <= LAST_DAY,
  );

const logsIn = (parts: Parts) =>
  Object.entries(parts).map(([pair, log]) => ({ pair, log: log as number[] }));

const REVIEW_RULES: Rules = {
  partsStandAlone: true,
  isSound: (parts) => logsIn(parts).every(({ log }) => isLog(log)),
  join(ours, theirs) {
    const all = new Map(logsIn(ours).map((one) => [one.pair, one]));
    for (const one of logsIn(theirs)) all.set(one.pair, joined(all.get(one.pair), one));
    return Object.fromEntries([...all].map(([pair, { log }]) => [pair, log]));
  },
};

export function reviewKind(device: Device, reviews: Reviews): Kind {
  const read = async (origin: string): Promise<Parts> =>
    Object.fromEntries(
      [...(await reviews.openAndKeep(origin))].map(([pair, { log }]) => [pair, log]),
    );
  return {
    ...REVIEW_RULES,
    read,
    async marks() {
      const keys = await device.reviewDatabase.run((one) => one.getAllKeys("reviews"));
      const marks = new Map<string, string>();
      for (const origin of new Set((keys as [string, string][]).map(([origin]) => origin)))
        marks.set(origin, digest(canonical(await read(origin))));
      return marks;
    },
    write: (origin, parts) => reviews.merge(origin, logsIn(parts)),
    watch(onChange) {
      device.otherTabs("reviews").onmessage = ({ data }) => onChange(data.origin);
    },
  };
}
