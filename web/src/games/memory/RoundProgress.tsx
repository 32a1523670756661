import { plural, t } from "@lingui/core/macro";
import { useStore } from "../../lib/store.ts";
import { learnt } from "./rounds.ts";
import { type Round, studyOf } from "./study.ts";

/** How much of a deck that is larger than the table has been learnt. */
export function RoundProgress({ round }: { round: Round }) {
  const study = useStore(studyOf(round.deck));
  const done = learnt(study);
  const { total } = round;
  const again = study.again.length;
  const progress = again
    ? t`${done} of ${plural(total, { one: "# pair", other: "# pairs" })} learnt, ${again} coming back`
    : t`${done} of ${plural(total, { one: "# pair", other: "# pairs" })} learnt`;
  return (
    <div className="round-progress">
      <progress aria-label={t`Pairs learnt`} value={done} max={total} />
      {done < total ? progress : t`The whole deck is learnt!`}
    </div>
  );
}
