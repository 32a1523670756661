import { GameLayout } from "../../play/GameLayout.tsx";
import type { StageProps } from "../../play/module.ts";
import type { ReflowGame } from "./model.ts";
import { Counters, Helpers, Message, Workbench } from "./parts.tsx";
import { usePlay } from "./usePlay.ts";

export { modelling } from "./model.ts";

export function Stage({ table, playable, helps, ...slots }: StageProps<ReflowGame>) {
  const play = usePlay(table, playable);
  if (!play.model) return null;
  const { standing } = play.model;
  return (
    <GameLayout
      title={slots.title}
      levels={slots.above}
      counters={<Counters standing={standing} />}
      message={slots.message ?? <Message play={play} standing={standing} />}
      tools={
        <div className="cluster">
          {playable && <Helpers play={play} standing={standing} hints={helps} />}
          {slots.tools}
        </div>
      }
    >
      <Workbench play={play} model={play.model} />
    </GameLayout>
  );
}
