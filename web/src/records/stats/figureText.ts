import { t } from "@lingui/core/macro";
import type { Declaration, Summary } from "../../engine/generated/core.ts";
import { say } from "../../ui/language/language.ts";
import { inSeconds, numeral } from "../../ui/language/words.ts";

/** Beside its label, a figure needs no unit but a percent sign. */
export function figureText(value: number, unit: string): string {
  if (unit === "time") return inSeconds(value);
  return unit === "percent"
    ? numeral(value / 100, { style: "percent", maximumFractionDigits: 1 })
    : numeral(value, { maximumFractionDigits: 3 });
}

/** Each of a game's figures with its label, and the verdict on a loss. */
export function detailsOf({ figures, verdict }: Summary, declared: Declaration): string[] {
  return [
    ...declared.figures.flatMap(({ id, label, unit, overall }) => {
      const value = figures[id];
      if (value === undefined || !overall) return [];
      // The game's time already stands beside these.
      if (unit === "time") return say(label);
      return t`${{ figure: say(label) }} ${{ value: figureText(value, unit) }}`;
    }),
    ...declared.verdicts.filter(({ id }) => id === verdict).map(({ label }) => say(label)),
  ];
}
