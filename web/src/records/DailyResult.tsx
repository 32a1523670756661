import { PUBLIC_URL } from "../lib/address.ts";
import type { Save } from "../storage/saves.ts";
import { Share } from "../ui/Share.tsx";
import { clockTime, counted } from "../ui/words.ts";

/** Shares how a daily puzzle went, and nothing of the puzzle. */
export default function DailyResult({ save, title }: { save: Save; title: string }) {
  if (!save.daily || !save.summary) return null;
  const { won, time_ms, assisted, figures } = save.summary;
  const moves = figures.Moves === undefined ? "" : ` and ${counted(figures.Moves, "move")}`;
  const outcome = `${won ? "won in" : "lost after"} ${clockTime(time_ms)}${moves}`;
  const text = `tilenook’s daily ${title}, ${save.daily}: ${outcome}${assisted ? ", assisted" : ""}. ${PUBLIC_URL}${save.game}`;
  return (
    <div className="cluster">
      <Share text={text} label="Share today’s result" />
    </div>
  );
}
