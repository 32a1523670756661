import { plural, t } from "@lingui/core/macro";
import type { Hint } from "../engine/generated/mines.ts";
import type { Chances } from "../engine/generated/tools.ts";
import { HintSteps } from "../games/mines/coach/HintSteps.tsx";
import { oddsCaption } from "../games/mines/coach/remarks.ts";
import type { Stepping } from "../games/mines/coach/useSteps.ts";
import { Button } from "../ui/controls/controls.tsx";
import type { Finding } from "./analyser.ts";
import { Guesses } from "./Guesses.tsx";

type FindingsProps = {
  finding: Finding;
  stepping: Stepping;
  /** Whether to say that a click explains a cell. */
  invites: boolean;
  onRetry: () => void;
};

/** What is known of the position, in words. Both regions stay in the page, so that news is spoken. */
export function Findings({ finding, stepping, invites, onRetry }: FindingsProps) {
  return (
    <div className="analyser-findings">
      <div role="status" aria-label={t`Analysis`}>
        {finding.kind === "working" && <p className="soft">{t`Thinking…`}</p>}
        {finding.kind === "needs-mines" && (
          <h2>{t`Enter the number of mines on the whole board, flagged ones included.`}</h2>
        )}
        {finding.kind === "chances" && <Summary {...finding} />}
      </div>
      {"reason" in finding && (
        <p className="problem" role="alert">
          {finding.reason}
        </p>
      )}
      {finding.kind === "failed" && <Button onClick={onRetry}>{t`Retry`}</Button>}
      <div className="coach" role="status" aria-label={t`Coach`}>
        <HintSteps stepping={stepping} />
      </div>
      {finding.kind === "chances" && <Guesses guesses={finding.guesses ?? []} />}
      {finding.kind === "chances" && invites && (
        <p className="soft">{t`Choose any covered cell for its proof or its chances.`}</p>
      )}
    </div>
  );
}

function headline({ safe, overlay }: Chances, hint: Hint | null): string {
  if (safe > 0) return plural(safe, { one: "# cell is safe.", other: "# cells are safe." });
  if (!hint?.guess) return overlay.exact ? t`No covered cell is safe.` : t`No safe cell was found.`;
  const [row, column] = [hint.guess[0] + 1, hint.guess[1] + 1];
  return t`The best guess is row ${row}, column ${column}.`;
}

function Summary({ chances, hint }: { chances: Chances; hint: Hint | null }) {
  const { mines, wrong_flags: flags, overlay } = chances;
  const details = [
    mines > 0 &&
      plural(mines, { one: "# cell is certainly a mine.", other: "# cells are certainly mines." }),
    flags > 0 &&
      plural(flags, { one: "# flag is on a safe cell.", other: "# flags are on safe cells." }),
    oddsCaption(overlay),
  ];
  return (
    <>
      <h2>{headline(chances, hint)}</h2>
      <p className="soft">{details.filter(Boolean).join(" ")}</p>
    </>
  );
}
