// Earlier versions did not note whether a win of Minesweeper used flags. Its record tells, and no
// engine is needed. Records are slow to read, so this is done as a level's bests are first shown.
import { Store } from "../../lib/store.ts";
import type { Save } from "../games/save.ts";
import type { SaveStore } from "../games/saves.ts";

/** A save is tried once, so one whose record cannot be read is not read at every drawing. */
const tried = new WeakSet<Save["summary"] & object>();

/** The ids of the wins that have been tried. Any that still lacks its count will get none. */
export const triedForFlags = new Store<ReadonlySet<string>>(new Set());

export const lacksFlagCount = ({ game, summary }: Save) =>
  game === "mines" && summary?.won === true && summary.figures.right_clicks === undefined;

async function withFlagCount(save: Save, store: SaveStore): Promise<Save[]> {
  const { summary } = save;
  if (!summary) return [];
  const { entries } = await store.readRecord(save.id);
  if (entries.length !== save.count) return [];
  const right_clicks = entries.filter(({ fact }) => Object(fact).move.kind === "flag").length;
  const added = { right_clicks, ...(right_clicks === 0 && { flagless_ms: summary.time_ms }) };
  return [{ ...save, summary: { ...summary, figures: { ...summary.figures, ...added } } }];
}

/** Gives those of these games that lack them `right_clicks` and, if that is 0, `flagless_ms`. */
export async function countOldFlags(games: Save[], store: SaveStore): Promise<void> {
  const old = new Set(games.filter(lacksFlagCount).map(({ id }) => id));
  if (old.size === 0) return;
  // The games that were given may be altered for showing, so the store's own are amended.
  const stored = (await store.all()).filter((save) => old.has(save.id) && lacksFlagCount(save));
  const fresh = stored.filter(
    ({ summary }) => summary && !tried.has(summary) && tried.add(summary),
  );
  if (fresh.length === 0) return;
  const counted = await Promise.all(
    fresh.map((save) => withFlagCount(save, store).catch(() => [])),
  );
  if (counted.flat().length > 0) await store.amend(counted.flat());
  triedForFlags.set(new Set([...triedForFlags.get(), ...fresh.map(({ id }) => id)]));
}
