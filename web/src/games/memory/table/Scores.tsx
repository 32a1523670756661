import { t } from "@lingui/core/macro";
import { Bot, CircleX, Footprints, Star, User } from "lucide-react";
import { PENALTY_MS, type Standing, type View } from "../../../engine/generated/memory.ts";
import { Counter } from "../../../play/Counter.tsx";
import { Timer, useElapsed } from "../../../play/Timer.tsx";
import { playerName, type Seating } from "../wording.ts";

export function Counters({ view, now }: { view: View; now: () => number }) {
  const { standing, match, options, cards } = view;
  const { penalty_ms, tallies } = standing;
  const seconds = Math.floor(useElapsed(standing, now) / 1000);
  const penalised = penalty_ms > 0 && cards.filter(({ state }) => state === "up").length === 2;
  const alone = tallies.length <= 1;
  return (
    <div className="counter-row">
      <Counter icon={Footprints} label={t`Moves`} value={standing.moves} />
      {options.timed && (
        <div className="clock-and-penalty">
          <Timer span={standing} now={now} />
          {penalised && <span className="penalty">{t`+${{ seconds: PENALTY_MS / 1000 }} s`}</span>}
        </div>
      )}
      {alone && match && (
        <Counter icon={CircleX} label={t`Misses`} value={tallies[0]?.avoidable ?? 0} />
      )}
      {alone && !match && (
        <Counter
          icon={Star}
          label={t`Score`}
          value={Math.max(0, standing.score - standing.drain * seconds)}
        />
      )}
    </div>
  );
}

/** Each player's pairs, and whose turn it is. */
export function Tallies({
  standing: { tallies, turn, status },
  seating,
}: {
  standing: Standing;
  seating?: Seating;
}) {
  const rows = tallies.map((tally, index) => ({
    ...tally,
    index,
    name: playerName(tallies, index, seating),
  }));
  return (
    <ol className="tallies" aria-label={t`Pairs found`}>
      {rows.map(({ name, index, player, pairs }) => (
        <li key={index} aria-current={status !== "over" && index === turn}>
          {player.kind === "computer" ? <Bot /> : <User />}
          <bdi>{name}</bdi> <strong>{pairs}</strong>
        </li>
      ))}
    </ol>
  );
}
