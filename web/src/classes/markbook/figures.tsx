// What several of the markbook's views show.
import { t } from "@lingui/core/macro";
import type { Mark, Work } from "../../engine/generated/classes.ts";
import { modeName } from "../../rooms/homework/wording.ts";
import { clockTime, dateTime, dayAndMonth } from "../../ui/language/words.ts";

/** Labels with their values. One that has no value yet is left out. */
export function Figures({ figures }: { figures: [label: string, value: string][] }) {
  return (
    <dl className="figures">
      {figures
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Its mode and the day that it was set, which tell two of one title apart. */
export function WorkFacts({ work }: { work: Work }) {
  return (
    <>
      <small>{modeName(work.mode)}</small> <small>{dayAndMonth(work.set_at)}</small>
    </>
  );
}

/** Heads a MarkCell and an Effort. */
export function EffortHeadings() {
  return (
    <>
      <th scope="col">{t({ message: "Mark", comment: "A pupil’s result, such as 14 of 20." })}</th>
      <th scope="col">{t`Time`}</th>
    </>
  );
}

/** How long the work took, and when it was last worked on. */
export function Effort({ mark }: { mark: Mark | undefined }) {
  return (
    <td>
      {mark && clockTime(mark.time_ms)}{" "}
      {mark && <small title={dateTime(mark.at)}>{dayAndMonth(mark.at)}</small>}
    </td>
  );
}
