import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useId } from "react";
import { PairList } from "../../../deck/faces/PairList.tsx";
import { RoundProgress } from "../../../deck/progress/RoundProgress.tsx";
import type { Round } from "../../../deck/progress/rounds.ts";
import type { Standing, View } from "../../../engine/generated/memory.ts";
import { finalTime } from "../../../play/clock.ts";
import { Button } from "../../../ui/controls/controls.tsx";
import { Dialog } from "../../../ui/controls/Dialog.tsx";
import { clockTime, inSeconds, numeral } from "../../../ui/language/words.ts";
import { hasWords } from "../model.ts";
import { newGame, type Solo } from "../setup/starting.ts";
import { playerName, verdict } from "../wording.ts";
import { type Measure, useBests } from "./bests.ts";
import { ShareResult } from "./ShareResult.tsx";

type ResultDialogProps = {
  solo: Solo;
  view: View;
  round: Round | null;
  onClose: () => void;
};

type Figure = { name: string; value: string | number; measure?: Measure };

function figuresOf({ standing, match, options }: View): Figure[] {
  const [alone, ms] = [standing.tallies.length === 1, finalTime(standing)];
  const moves: Figure = { name: t`Moves`, value: standing.moves, measure: "moves" };
  const value = match && alone ? inSeconds(ms) : clockTime(ms);
  const time: Figure[] = options.timed ? [{ name: t`Time`, value, measure: "time" }] : [];
  if (!alone) return [moves, ...time];
  if (match) return [...time, { name: t`Misses`, value: standing.tallies[0]?.avoidable ?? 0 }];
  return [moves, ...time, { name: t`Score`, value: standing.score, measure: "score" }];
}

export function ResultDialog({ solo, view, round, onClose }: ResultDialogProps) {
  const figures = useId();
  const { bettered } = useBests(solo.save);
  const { standing, found, match, options } = view;
  const alone = standing.tallies.length === 1;
  const penalty = standing.penalty_ms / 1000;

  function playAgain(): void {
    onClose();
    void newGame(solo);
  }

  return (
    <Dialog title={verdict(standing)} onClose={onClose}>
      <dl id={figures} className="figures">
        {figuresOf(view).map(({ measure, name, value }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
            {measure && standing.ranked && bettered.has(measure) && (
              <dd className="badge">{t`New best`}</dd>
            )}
          </div>
        ))}
      </dl>
      {!alone && <Ranking standing={standing} />}
      {alone && !match && <LuckAndSkill standing={standing} />}
      {penalty > 0 && options.timed && (
        <p>{t`The time includes ${plural(penalty, { one: "# second", other: "# seconds" })} for misses.`}</p>
      )}
      {alone && !standing.ranked && (
        <p className="soft">{t`This game was made easier, so it sets no best.`}</p>
      )}
      {round && <RoundProgress round={round} save={solo.save} />}
      <div className="cluster">
        <Button primary data-first-focus aria-describedby={figures} onClick={playAgain}>
          {round ? t`Next round` : t`Play again`}
        </Button>
        <ShareResult solo={solo} view={view} />
      </div>
      {hasWords(view) && (
        <details>
          <summary>{t`Found pairs`}</summary>
          <PairList pairs={found} audible />
        </details>
      )}
    </Dialog>
  );
}

function LuckAndSkill({ standing: { par, moves, tallies } }: { standing: Standing }) {
  const avoidable = tallies[0]?.avoidable ?? 0;
  const average = numeral(par, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const flawless =
    moves < par
      ? t`No miss could have been avoided, and luck was with you.`
      : t`No miss could have been avoided, so the rest was luck.`;
  return (
    <p>
      <Trans>
        Par is <strong>{average} moves</strong>, the average with perfect memory.
      </Trans>{" "}
      {avoidable ? (
        <Trans>
          <strong>
            <Plural value={avoidable} one="# miss" other="# misses" />
          </strong>{" "}
          could have been avoided with cards that you had seen.
        </Trans>
      ) : (
        flawless
      )}
    </p>
  );
}

function Ranking({ standing: { tallies } }: { standing: Standing }) {
  const rows = tallies.map((tally, turn) => ({ ...tally, name: playerName(tallies, turn) }));
  return (
    <table className="plain-table">
      <thead>
        <tr>
          <th scope="col">{t`Player`}</th>
          <th scope="col">{t`Pairs`}</th>
          <th scope="col">{t`Avoidable misses`}</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .sort((a, b) => b.pairs - a.pairs)
          .map(({ name, pairs, avoidable }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{pairs}</td>
              <td>{avoidable}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
