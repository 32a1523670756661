import "./memory.css";
import { t } from "@lingui/core/macro";
import { SilenceNote } from "../../deck/speech/heard.tsx";
import type { Standing } from "../../engine/generated/memory.ts";
import { useStore } from "../../lib/store.ts";
import { GameLayout, NewGameButton, ResultLine } from "../../play/GameLayout.tsx";
import type { Players, ViewProps } from "../../play/module.ts";
import { useSize } from "../../ui/page/useSize.ts";
import { hasWords, type MemoryGame } from "./model.ts";
import { FoundPairs } from "./results/FoundPairs.tsx";
import { SoloProgress, SoloTools } from "./SoloParts.tsx";
import { CardTable } from "./table/CardTable.tsx";
import { Counters, Tallies } from "./table/Scores.tsx";
import { useFlip } from "./table/useFlip.ts";
import { turnText, verdict } from "./wording.ts";

export function MemoryView(props: ViewProps<MemoryGame>) {
  const { client, model: view, players, solo } = props;
  const flip = useFlip(props);
  const waiting = useStore(client.waiting);
  const [space, spaceRef] = useSize();

  return (
    <GameLayout
      spaceRef={spaceRef}
      counters={
        <>
          <Counters view={view} now={client.now} />
          <NewGameButton compact />
        </>
      }
      message={
        solo ? (
          <SoloProgress solo={solo} view={view} />
        ) : (
          <RoomProgress standing={view.standing} players={players} />
        )
      }
      panels={
        <>
          {!solo && view.standing.tallies.length > 1 && (
            <Tallies standing={view.standing} seating={players} />
          )}
          {view.heard && <SilenceNote languages={view.heard} />}
        </>
      }
      buttons={
        <>
          {solo && <SoloTools solo={solo} view={view} />}
          {hasWords(view) && <FoundPairs found={view.found} />}
        </>
      }
    >
      <CardTable view={view} space={space} waiting={waiting?.places ?? []} onFlip={flip} />
    </GameLayout>
  );
}

function RoomProgress({ standing, players }: { standing: Standing; players?: Players }) {
  const over = standing.status === "over";
  const result = verdict(standing, players);
  return (
    <>
      <ResultLine status={standing.status}>{over && <p>{t`${result}.`}</p>}</ResultLine>
      {!over && standing.tallies.length > 1 && (
        <p className="soft">{turnText(standing, players)}</p>
      )}
    </>
  );
}
