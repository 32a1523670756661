import { t } from "@lingui/core/macro";
import { Bot, Footprints, Star, User } from "lucide-react";
import type { Standing } from "../../engine/generated/memory.ts";
import { Counter } from "../../play/Counter.tsx";
import { Timer, useElapsed } from "../../play/Timer.tsx";
import { playerName, type Seating } from "./speech.ts";

type CountersProps = {
  standing: Standing;
  timed: boolean;
  now: () => number;
};

export function Counters({ standing, timed, now }: CountersProps) {
  const seconds = Math.floor(useElapsed(standing, now) / 1000);
  return (
    <div className="counter-row">
      <Counter icon={Footprints} label={t`Moves`} value={standing.moves} />
      {timed && <Timer span={standing} now={now} />}
      <Counter
        icon={Star}
        label={t`Score`}
        value={Math.max(0, standing.score - standing.drain * seconds)}
      />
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
          {name} <strong>{pairs}</strong>
        </li>
      ))}
    </ol>
  );
}
