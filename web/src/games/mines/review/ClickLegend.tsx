import "./clicks.css";
import { t } from "@lingui/core/macro";
import type { Entry } from "../../../engine/generated/core.ts";
import { numeral } from "../../../ui/language/words.ts";
import { clicksIn } from "./clicks.ts";

/** Says what a replay's marks mean, and how many of each there have been so far. */
export default function ClickLegend({ past }: { past: Entry[] }) {
  const clicks = clicksIn(past);
  const count = (kind: string) => clicks.filter((click) => click.kind === kind).length;
  const rows = [
    ["open", t({ message: "Left", context: "clicks" }), count("open")],
    ["flag", t({ message: "Right", context: "clicks" }), count("flag")],
    ["chord", t`Chords`, count("chord")],
    [
      "idle",
      t({ message: "Wasted", context: "clicks" }),
      clicks.reduce((sum, { idle = 0 }) => sum + idle, 0),
    ],
  ] as const;
  return (
    <ul className="click-legend" aria-label={t`Clicks`}>
      {rows.map(([kind, name, count]) => (
        <li key={kind} className={`click-${kind}`}>
          <span>{name}</span> <strong>{numeral(count)}</strong>
        </li>
      ))}
    </ul>
  );
}
