import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { Pair, Standing } from "../../engine/generated/memory.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Share } from "../../ui/Share.tsx";
import { clockTime, numeral } from "../../ui/words.ts";
import { type Bests, playTime } from "./bests.ts";
import { PairList } from "./PairList.tsx";
import { RoundProgress } from "./RoundProgress.tsx";
import { playerName, verdict } from "./speech.ts";
import type { Round } from "./study.ts";

type ResultDialogProps = {
  standing: Standing;
  found: Pair[];
  round: Round | null;
  timed: boolean;
  bettered: (keyof Bests)[];
  onAgain: () => void;
  onClose: () => void;
};

export function ResultDialog(props: ResultDialogProps) {
  const { standing, found, round, timed, bettered } = props;
  const { moves, score, tallies } = standing;
  const time = clockTime(playTime(standing));
  const figures = [
    { measure: "moves", name: t`Moves`, value: moves },
    ...(timed ? [{ measure: "time", name: t`Time`, value: time } as const] : []),
    { measure: "score", name: t`Score`, value: score },
  ] as const;
  const pairs = found.length;
  const shared = timed
    ? t`Memory on tilenook: ${plural(pairs, { one: "# pair", other: "# pairs" })} in ${plural(moves, { one: "# move", other: "# moves" })} and ${time}, for a score of ${score}.`
    : t`Memory on tilenook: ${plural(pairs, { one: "# pair", other: "# pairs" })} in ${plural(moves, { one: "# move", other: "# moves" })}, for a score of ${score}.`;

  return (
    <Dialog title={verdict(standing)} onClose={props.onClose}>
      <dl className="figures">
        {figures.map(({ measure, name, value }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
            {bettered.includes(measure) && <dd className="badge">{t`New best`}</dd>}
          </div>
        ))}
      </dl>
      {tallies.length > 1 ? <Ranking standing={standing} /> : <LuckAndSkill standing={standing} />}
      {round && <RoundProgress round={round} />}
      <div className="cluster">
        <Button primary data-first-focus onClick={props.onAgain}>
          {round ? t`Next round` : t`Play again`}
        </Button>
        <Share text={`${shared} ${location.href}`} />
      </div>
      <details>
        <summary>{t`Found pairs`}</summary>
        <PairList pairs={found} audible />
      </details>
    </Dialog>
  );
}

function LuckAndSkill({ standing: { par, moves, tallies, ranked } }: { standing: Standing }) {
  const avoidable = tallies[0]?.avoidable ?? 0;
  const average = numeral(par, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const flawless =
    moves < par
      ? t`No miss could have been avoided, and luck was with you.`
      : t`No miss could have been avoided, so the rest was luck.`;
  return (
    <>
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
      {!ranked && <p className="soft">{t`This game was made easier, so it sets no best.`}</p>}
    </>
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
