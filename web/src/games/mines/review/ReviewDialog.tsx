import "./review.css";
import { t } from "@lingui/core/macro";
import { ChartColumn, Film } from "lucide-react";
import { Link } from "wouter";
import type { Summary } from "../../../engine/generated/core.ts";
import { type Finished, measured } from "../../../play/bests.ts";
import { Dialog } from "../../../ui/controls/Dialog.tsx";
import { say } from "../../../ui/language/language.ts";
import { amount, inSeconds, numeral } from "../../../ui/language/words.ts";
import type { Best } from "./bests.ts";

type Tile = [name: string, value: string];

const speedText = (value: number) =>
  numeral(value, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

function bestText(best: Best): string {
  const value = measured(best.game.summary, best) ?? 0;
  if (best.id === "efficiency") return amount(value, "percent");
  return best.id === "bbbv_per_s" ? t`${{ speed: speedText(value) }} 3BV/s` : inSeconds(value);
}

function resultTiles({ time_ms, figures }: Summary): Tile[] {
  const { bbbv = 0, bbbv_done, bbbv_per_s, efficiency = 0 } = figures;
  const [done, whole] = [numeral(bbbv_done ?? bbbv), numeral(bbbv)];
  return [
    [t`Time`, inSeconds(time_ms)],
    [t`3BV`, bbbv_done === undefined ? whole : t`${done} of ${whole}`],
    [t`3BV/s`, bbbv_per_s === undefined ? "–" : speedText(bbbv_per_s)],
    [t`Efficiency`, amount(efficiency, "percent")],
  ];
}

function clickTiles({ figures }: Summary): Tile[] {
  const count = (value?: number) => (value === undefined ? "–" : numeral(value));
  return [
    [t`Left clicks`, count(figures.left_clicks)],
    [t`Right clicks`, count(figures.right_clicks)],
    [t`Chords`, count(figures.chords)],
    [t`Wasted clicks`, count(figures.wasted_clicks)],
  ];
}

function paceText({ time_ms, figures: { bbbv, bbbv_done } }: Summary): string {
  if (!time_ms || !bbbv || !bbbv_done) return "";
  const time = inSeconds((time_ms * bbbv) / bbbv_done);
  return t`At this pace, the whole board would have taken ${time}.`;
}

function Tiles({ tiles }: { tiles: Tile[] }) {
  return (
    <dl className="figures review-figures">
      {tiles.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

type ReviewProps = { game: Finished; bests: Best[]; onClose: () => void };

/** What a keen player wants to know of a finished game, beside the bests of its level. */
export default function ReviewDialog({ game, bests, onClose }: ReviewProps) {
  const { id, summary, level } = game;
  const pace = paceText(summary);
  return (
    <Dialog title={t({ message: "Review", context: "a finished game" })} onClose={onClose}>
      <Tiles tiles={resultTiles(summary)} />
      <Tiles tiles={clickTiles(summary)} />
      <div className="cluster">
        <Link className="button primary" href={`/replay?save=${id}`}>
          <Film /> {t`Replay`}
        </Link>
        <Link className="button" href={`/stats?${new URLSearchParams({ game: game.game, level })}`}>
          <ChartColumn /> {t`Statistics`}
        </Link>
      </div>
      {bests.length > 0 && (
        <table className="plain-table review-bests" aria-label={t`Your bests at this level`}>
          <tbody>
            {bests.map((best) => (
              <tr key={best.id}>
                <th scope="row">
                  {best.id === "time" ? t`Best time` : say(best.badge)}{" "}
                  {best.game.id === id && <span className="badge">{t`This game`}</span>}
                </th>
                <td>
                  <Link href={`/replay?save=${best.game.id}`}>{bestText(best)}</Link>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className="soft review-note">
        {t`3BV is the fewest left clicks that clear the board. A wasted click changed nothing.`}{" "}
        {pace}
      </p>
    </Dialog>
  );
}
