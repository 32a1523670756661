import type { Pair, Standing } from "../../engine/generated/memory.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Share } from "../../ui/Share.tsx";
import { clockTime, counted } from "../../ui/words.ts";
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
    { measure: "moves", name: "Moves", value: moves },
    ...(timed ? [{ measure: "time", name: "Time", value: time } as const] : []),
    { measure: "score", name: "Score", value: score },
  ] as const;
  const boast = `Memory on tilenook: ${found.length} pairs in ${moves} moves${timed ? ` and ${time}` : ""}`;

  return (
    <Dialog title={verdict(standing)} onClose={props.onClose}>
      <dl className="figures">
        {figures.map(({ measure, name, value }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
            {bettered.includes(measure) && <dd className="badge">New best</dd>}
          </div>
        ))}
      </dl>
      {tallies.length > 1 ? <Ranking standing={standing} /> : <LuckAndSkill standing={standing} />}
      {round && <RoundProgress round={round} />}
      <div className="cluster">
        <Button primary data-first-focus onClick={props.onAgain}>
          {round ? "Next round" : "Play again"}
        </Button>
        <Share text={`${boast}, for a score of ${score}. ${location.href}`} />
      </div>
      <details>
        <summary>Found pairs</summary>
        <PairList pairs={found} audible />
      </details>
    </Dialog>
  );
}

function LuckAndSkill({ standing: { par, moves, tallies, ranked } }: { standing: Standing }) {
  const avoidable = tallies[0]?.avoidable ?? 0;
  const luck = moves < par ? "and luck was with you" : "so the rest was luck";
  return (
    <>
      <p>
        Par is <strong>{par.toFixed(1)} moves</strong>, the average with perfect memory.{" "}
        {avoidable ? (
          <>
            <strong>{counted(avoidable, "miss", "misses")}</strong> could have been avoided with
            cards that you had seen.
          </>
        ) : (
          `No miss could have been avoided, ${luck}.`
        )}
      </p>
      {!ranked && <p className="soft">This game was made easier, so it sets no best.</p>}
    </>
  );
}

function Ranking({ standing: { tallies } }: { standing: Standing }) {
  const rows = tallies.map((tally, turn) => ({ ...tally, name: playerName(tallies, turn) }));
  return (
    <table className="plain-table">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Pairs</th>
          <th scope="col">Avoidable misses</th>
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
