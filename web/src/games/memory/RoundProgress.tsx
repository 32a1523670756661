import { useStore } from "../../lib/store.ts";
import { learnt } from "./rounds.ts";
import { type Round, studyOf } from "./study.ts";

/** How much of a deck that is larger than the table has been learnt. */
export function RoundProgress({ round }: { round: Round }) {
  const study = useStore(studyOf(round.deck));
  const done = learnt(study);
  const coming = study.again.length ? `, ${study.again.length} coming back` : "";
  return (
    <div className="round-progress">
      <progress aria-label="Pairs learnt" value={done} max={round.total} />
      {done < round.total
        ? `${done} of ${round.total} pairs learnt${coming}`
        : "The whole deck is learnt!"}
    </div>
  );
}
