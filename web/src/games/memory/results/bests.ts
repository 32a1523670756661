import { useMemo } from "react";
import { type Store, useStore } from "../../../lib/store.ts";
import { winsLike } from "../../../play/bests.ts";
import type { Save } from "../../../storage/games/save.ts";
import { saves } from "../../../storage/games/saves.ts";
import { keptBests } from "../../../storage/upgrades/bests.ts";

export type Measure = "moves" | "time" | "score";

const MEASURES: Measure[] = ["moves", "time", "score"];

/** The bests at a game's level, and those of them that this game has set. */
export function bestsAt(save: Save | null, all: Save[]) {
  const bests: Partial<Record<Measure, number>> = {};
  const bettered = new Set<Measure>();
  if (!save) return { bests, bettered };
  const games = winsLike(save, all).map(({ id, summary }) => ({
    id,
    figures: { ...summary.figures, time: summary.time_ms } as typeof bests,
  }));
  for (const { id, figures } of [{ id: "", figures: keptBests(save.level, all) }, ...games])
    for (const name of MEASURES) {
      const [value, best] = [figures[name], bests[name]];
      if (value === undefined) continue;
      if (best !== undefined && (name === "score" ? value <= best : value >= best)) continue;
      bests[name] = value;
      if (id === save.id) bettered.add(name);
    }
  return { bests, bettered };
}

/** The saves were read before any game was put on screen. */
export function useBests(shown: Store<Save | null>) {
  const save = useStore(shown);
  return useMemo(() => bestsAt(save, saves.items.get() ?? []), [save]);
}
