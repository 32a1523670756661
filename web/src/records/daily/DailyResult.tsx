import "./dailies.css";
import { t } from "@lingui/core/macro";
import { PUBLIC_URL } from "../../lib/address.ts";
import { declarationOf } from "../../play/declarations.ts";
import type { Save } from "../../storage/games/save.ts";
import { amount, clockTime, dayName, listOf } from "../../ui/language/words.ts";
import { Share } from "../../ui/sharing/Share.tsx";

/** Says that a game is a daily puzzle. Afterwards it shares how that went, and nothing of the puzzle. */
export default function DailyResult({ save, title }: { save: Save; title: string }) {
  const { daily: date, summary } = save;
  if (!date) return null;
  const badge = <p className="badge daily-badge">{t`Daily puzzle, ${{ date: dayName(date) }}`}</p>;
  if (!summary) return badge;
  const shared = declarationOf(save.game).figures.flatMap(({ id, unit, shared }) => {
    const value = summary.figures[id];
    return shared && value !== undefined ? amount(value, unit) : [];
  });
  const figures = listOf([clockTime(summary.time_ms), ...shared]);
  const texts = summary.won
    ? [
        t`tilenook’s daily ${title}, ${date}: won in ${figures}.`,
        t`tilenook’s daily ${title}, ${date}: won in ${figures}, assisted.`,
      ]
    : [
        t`tilenook’s daily ${title}, ${date}: lost after ${figures}.`,
        t`tilenook’s daily ${title}, ${date}: lost after ${figures}, assisted.`,
      ];
  const text = `${texts[Number(summary.assisted)]} ${PUBLIC_URL}${save.game}?daily=${date}`;
  return (
    <div className="cluster">
      {badge}
      <Share text={text} label={t`Share the result`} />
    </div>
  );
}
