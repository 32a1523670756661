import { t } from "@lingui/core/macro";
import type { Guess } from "../engine/generated/tools.ts";
import { numeral } from "../ui/language/words.ts";

/** Proofs take their letters from both ends of the alphabet, and digits would read as numbers. */
export const guessName = (place: number) => "PQR".charAt(place);

function inPercent(chance?: number): string {
  if (chance === undefined) return "–";
  return numeral(chance, { style: "percent", maximumFractionDigits: 1 });
}

/** The best guesses side by side, which shows why the least risky is not always the first. */
export function Guesses({ guesses }: { guesses: Guess[] }) {
  if (guesses.length < 2) return null;
  const hasProgress = guesses.some(({ progress }) => progress !== undefined);
  const hasWins = guesses.some(({ win }) => win !== undefined);
  return (
    <table className="plain-table guesses" aria-label={t`Best guesses`}>
      <thead>
        <tr>
          <th scope="col">{t`Best guesses`}</th>
          <th scope="col">{t`Risk`}</th>
          {hasProgress && <th scope="col">{t`Leads to a safe cell`}</th>}
          {hasWins && <th scope="col">{t`Wins with best play`}</th>}
        </tr>
      </thead>
      <tbody>
        {guesses.map(({ cell, risk, progress, win }, place) => (
          <tr key={`${cell}`}>
            <th scope="row">
              <b aria-hidden="true" data-label={guessName(place)} />
              {t`row ${{ row: cell[0] + 1 }}, column ${{ col: cell[1] + 1 }}`}
            </th>
            <td>{inPercent(risk)}</td>
            {hasProgress && <td>{inPercent(progress)}</td>}
            {hasWins && <td>{inPercent(win)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
