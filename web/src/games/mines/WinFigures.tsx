import { useStore } from "../../lib/store.ts";
import { isBestTime } from "../../records/statistics.ts";
import { saves } from "../../storage/saves.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { table } from "./table.ts";

/** What a keen player wants to know of an unassisted win. */
export function WinFigures() {
  const save = useStore(table.save);
  const all = useCollection(saves);
  if (!all || !save?.summary || save.summary.assisted) return null;
  const { "3BV": bbbv, "3BV/s": speed, Efficiency: efficiency } = save.summary.figures;
  return (
    <>
      {" "}
      {isBestTime(save, all) && <span className="badge">New best</span>}{" "}
      <small>
        3BV {bbbv}, {speed !== undefined && `${speed.toFixed(2)}/s, `}
        {Math.round(efficiency ?? 0)}% efficient
      </small>
    </>
  );
}
