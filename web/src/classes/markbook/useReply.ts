import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Reply } from "../../engine/generated/rooms.ts";

type Freshness = {
  /** A change in this asks again at once. */
  now?: unknown;
  /** A change in this asks again too, but only once in every `pauseMs`. */
  soon: unknown;
  pauseMs: number;
};

/** The latest reply to a question, kept fresh without asking again for each round of each pupil. */
export function useReply<Result>(ask: () => Promise<Reply>, { now, soon, pauseMs }: Freshness) {
  const [reply, setReply] = useState<Reply>();
  const askedFor = useRef(soon);
  const isWaiting = useRef(false);
  const latest = useRef(0);

  const refresh = useEffectEvent(async () => {
    const turn = ++latest.current;
    askedFor.current = soon;
    isWaiting.current = true;
    const answer = await ask();
    if (turn !== latest.current) return;
    isWaiting.current = false;
    setReply((last) => ({ result: last?.result, ...answer }));
  });
  const refreshIfStale = useEffectEvent(() => {
    if (!isWaiting.current && (askedFor.current !== soon || reply?.message)) void refresh();
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: `now` says that the reply is stale
  useEffect(() => void refresh(), [now]);
  useEffect(() => {
    const timer = setInterval(() => refreshIfStale(), pauseMs);
    return () => clearInterval(timer);
  }, [pauseMs]);
  return { result: reply?.result as Result | undefined, refusal: reply?.message };
}
