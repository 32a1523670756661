import "./memory.css";
import { GameLayout, ResultLine } from "../../play/GameLayout.tsx";
import type { StageProps } from "../../play/module.ts";
import { useSize } from "../../ui/useSize.ts";
import { CardTable } from "./CardTable.tsx";
import { FoundPairs } from "./FoundPairs.tsx";
import type { MemoryGame } from "./model.ts";
import { Counters, Tallies } from "./Scores.tsx";
import { turnText, verdict } from "./speech.ts";
import { usePlay } from "./usePlay.ts";

export { modelling } from "./model.ts";

const ignore = () => {};

export function Stage({ table, playable, players, ...slots }: StageProps<MemoryGame>) {
  const { view, flip } = usePlay(table, players);
  const [room, roomRef] = useSize();
  if (!view) return null;
  const { standing } = view;
  const over = standing.status === "over";

  return (
    <GameLayout
      title={slots.title}
      roomRef={roomRef}
      levels={slots.above}
      counters={<Counters standing={standing} timed={view.options.timed} now={table.now} />}
      message={
        slots.message ?? (
          <>
            <ResultLine status={standing.status}>
              {over && <p>{verdict(standing, players)}.</p>}
            </ResultLine>
            {!over && standing.tallies.length > 1 && (
              <>
                <Tallies standing={standing} seating={players} />
                <p className="unseen">{turnText(standing, players)}</p>
              </>
            )}
          </>
        )
      }
      tools={
        <div className="cluster">
          <FoundPairs found={view.found} />
          {slots.tools}
        </div>
      }
    >
      <CardTable view={view} room={room} onFlip={playable ? flip : ignore} />
    </GameLayout>
  );
}
