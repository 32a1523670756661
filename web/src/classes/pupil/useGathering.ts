// Words to revise are gathered as work is played. This fetches those that never were: the page was
// closed first, or a test's key came later.
import { useEffect } from "react";
import type { Mark, PupilView } from "../../engine/generated/classes.ts";
import { preferenceFamily } from "../../lib/preference.ts";
import { until } from "../../lib/store.ts";
import { Connection } from "../../rooms/connection/connection.ts";
import { keepOwnGames, pupilsCopyRead } from "../../rooms/results/useOwnGames.ts";

/** For each room, the moment of the latest work whose words have been gathered. */
const gatheredAt = preferenceFamily<number>("gathered-work", 0, Number.isFinite);

async function gather({ room, at }: Mark, signal: AbortSignal): Promise<void> {
  const connection = new Connection(room);
  const hangUp = connection.open();
  signal.addEventListener("abort", hangUp);
  await Promise.race([until(connection.room, Boolean, signal), until(connection.goodbye, Boolean)]);
  const view = connection.room.get();
  if (view?.role === "work-pupil") {
    const hasAll = await keepOwnGames(connection, view.own_games, signal);
    const hasKey = view.own_games.length > 0 && view.missed.every(({ answer }) => answer);
    if (hasAll && hasKey) gatheredAt(room).set(at);
  }
  hangUp();
}

export function useGathering(view: PupilView | null): void {
  const done = JSON.stringify(view?.marks.filter((mark) => mark.done) ?? []);
  useEffect(() => {
    const stop = new AbortController();
    async function gatherAll(marks: Mark[]): Promise<void> {
      if (marks.length > 0) await pupilsCopyRead();
      for (const mark of marks)
        if (!stop.signal.aborted && gatheredAt(mark.room).get() !== mark.at)
          await gather(mark, stop.signal);
    }
    // The next visit tries again.
    gatherAll(JSON.parse(done)).catch(() => {});
    return () => stop.abort();
  }, [done]);
}
