import { t } from "@lingui/core/macro";
import { useStore } from "../../lib/store.ts";
import { isBestTime } from "../../play/bests.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { amount, numeral } from "../../ui/words.ts";
import type { Solo } from "./starting.ts";

/** What a keen player wants to know of an unassisted win. */
export function WinFigures({ solo }: { solo: Solo }) {
  const save = useStore(solo.save);
  const all = useCollection(solo.store);
  if (!all || !save?.summary || save.summary.assisted) return null;
  const { figures } = save.summary;
  const bbbv = numeral(figures.bbbv ?? 0);
  const efficiency = amount(figures.efficiency ?? 0, "percent");
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const speed = figures.bbbv_per_s === undefined ? null : numeral(figures.bbbv_per_s, digits);
  return (
    <>
      {" "}
      {isBestTime(save, all) && <span className="badge">{t`New best`}</span>}{" "}
      <small>
        {speed === null
          ? t`3BV ${bbbv}, ${efficiency} efficient`
          : t`3BV ${bbbv}, ${speed}/s, ${efficiency} efficient`}
      </small>
    </>
  );
}
