import { t } from "@lingui/core/macro";
import type { Summary } from "../../engine/generated/core.ts";
import { useStore } from "../../lib/store.ts";
import { isBestTime } from "../../play/bests.ts";
import type { Save } from "../../storage/games/save.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { amount, inSeconds, numeral } from "../../ui/language/words.ts";
import type { Solo } from "./starting.ts";

const TWO_DECIMALS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

function winText({ figures }: Summary): string {
  const bbbv = numeral(figures.bbbv ?? 0);
  const efficiency = amount(figures.efficiency ?? 0, "percent");
  if (figures.bbbv_per_s === undefined) return t`3BV ${bbbv}, ${efficiency} efficient`;
  const speed = numeral(figures.bbbv_per_s, TWO_DECIMALS);
  return t`3BV ${bbbv}, ${speed}/s, ${efficiency} efficient`;
}

function lossText({ figures, time_ms }: Summary): string {
  const [done, bbbv] = [numeral(figures.bbbv_done ?? 0), numeral(figures.bbbv ?? 0)];
  if (!figures.bbbv_per_s || !figures.bbbv_done) return t`3BV ${done} of ${bbbv}`;
  const speed = numeral(figures.bbbv_per_s, TWO_DECIMALS);
  const seconds = numeral(Math.round((time_ms * (figures.bbbv ?? 0)) / figures.bbbv_done / 1000));
  return t`3BV ${done} of ${bbbv}, ${speed}/s, a pace of ${seconds} s`;
}

function challengeText({ won, time_ms }: Summary, { ms }: NonNullable<Save["timeToBeat"]>) {
  const [time, gap] = [inSeconds(ms), inSeconds(Math.abs(time_ms - ms))];
  if (!won) return t`Your friend’s ${time} stands.`;
  if (time_ms === ms) return t`You tied with your friend’s ${time}.`;
  return time_ms < ms
    ? t`You beat your friend’s ${time} by ${gap}.`
    : t`You were ${gap} slower than your friend’s ${time}.`;
}

/** What a keen player wants to know of a finished game. */
export function Figures({ solo }: { solo: Solo }) {
  const save = useStore(solo.save);
  const all = useCollection(solo.store);
  const summary = save?.summary;
  if (!all || !save || !summary) return null;
  if (save.timeToBeat) return <small> {challengeText(summary, save.timeToBeat)}</small>;
  if (!summary.won) return <small> {lossText(summary)}</small>;
  if (summary.assisted) return null;
  return (
    <>
      {" "}
      {isBestTime(save, all) && <span className="badge">{t`New best`}</span>}{" "}
      <small>{winText(summary)}</small>
    </>
  );
}
