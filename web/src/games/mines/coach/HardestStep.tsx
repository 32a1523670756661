import { plural, t } from "@lingui/core/macro";
import type { Hint } from "../../../engine/generated/mines.ts";
import { Button } from "../../../ui/controls/controls.tsx";
import { patternName } from "./patterns.ts";

/** What the coach says of a board that is won. */
export default function HardestStep({ hint, onShow }: { hint: Hint; onShow(): void }) {
  if (!hint.pattern) return null;
  const numbers = hint.steps.at(-1)?.numbers.length ?? 0;
  return (
    <>
      <p>
        {hint.pattern === "cases"
          ? t`Hardest step: a chain of ${plural(numbers, { one: "# number", other: "# numbers" })}.`
          : t`Hardest step: ${{ name: patternName(hint.pattern, hint.reduced) }}.`}
      </p>
      <Button onClick={onShow}>{t`Show me`}</Button>
    </>
  );
}
