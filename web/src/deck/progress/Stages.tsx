import "./progress.css";
import { plural, t } from "@lingui/core/macro";
import { type CompleteDeck, wholeRows } from "../../storage/decks/deckFormat.ts";
import type { Progress } from "../../storage/decks/reviews.ts";
import { numeral } from "../../ui/language/words.ts";
import { nextDueDay, stageOf } from "./schedule.ts";

type Props = { deck: CompleteDeck; progress: Progress };

/** A bar of a deck's new, learning and known pairs, and their numbers. */
export function Stages({ deck, progress }: Props) {
  const counts = { new: 0, learning: 0, hard: 0, known: 0 };
  for (const { id } of wholeRows(deck)) counts[stageOf(progress, id)]++;
  const stages = [
    { stage: "known", name: t({ message: "Known", context: "pairs" }), count: counts.known },
    {
      stage: "learning",
      name: t({ message: "Learning", context: "pairs" }),
      count: counts.learning + counts.hard,
    },
    { stage: "new", name: t({ message: "New", context: "pairs" }), count: counts.new },
  ];
  return (
    <div className="stages">
      <div className="stages-bar">
        {stages.map(
          ({ stage, count }) =>
            count > 0 && <span key={stage} data-stage={stage} style={{ flexGrow: count }} />,
        )}
      </div>
      <dl>
        {stages.map(({ stage, name, count }) => (
          <div key={stage} data-stage={stage}>
            <dt>{name}</dt>
            <dd>{numeral(count)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** When there will next be something to revise, for a deck with nothing due. */
export function nextRevisionText({ deck, progress }: Props, day: number): string {
  const days = nextDueDay(deck, progress, day) - day;
  if (days === Infinity) return "";
  return days <= 1
    ? t`The next revision is tomorrow.`
    : t`The next revision is in ${plural(days, { one: "# day", other: "# days" })}.`;
}
