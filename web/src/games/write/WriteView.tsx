import "./write.css";
import { t } from "@lingui/core/macro";
import { ArrowLeftRight } from "lucide-react";
import { useSearch } from "wouter";
import { SittingEnd } from "../../deck/progress/SittingEnd.tsx";
import { useStore } from "../../lib/store.ts";
import { GameLayout, NewGameButton } from "../../play/GameLayout.tsx";
import { useScreen } from "../../play/GameScreen.tsx";
import type { ViewProps } from "../../play/module.ts";
import { Page } from "../../ui/page/Page.tsx";
import { Asking } from "./asking/Asking.tsx";
import { LastAnswer } from "./LastAnswer.tsx";
import type { WriteGame } from "./model.ts";
import { Result, Review } from "./Result.tsx";
import { useRecording } from "./recording.ts";
import { extraOf, newGame, restingDeck, type Solo, wishOf } from "./setup/starting.ts";

type Props = ViewProps<WriteGame>;

export function WriteView(props: Props) {
  return props.solo ? <SoloSitting {...props} solo={props.solo} /> : <Sitting {...props} />;
}

function SoloSitting(props: Props & { solo: Solo }) {
  const { solo } = props;
  const { title, notice } = useScreen();
  const [query, resting] = [new URLSearchParams(useSearch()), useStore(restingDeck)];
  useStore(solo.current);
  useRecording(solo);

  // While a link is being followed, the game at hand is still the last one.
  if (query.has("deck") && !query.has("side")) return <Page title={title}>{notice}</Page>;
  if (resting === null || resting !== query.get("deck")) return <Sitting {...props} />;
  return (
    <Page title={title} className="dead-end">
      <SittingEnd
        deckId={resting}
        onChoose={(pairs) => newGame(solo, { deck: resting, way: "practice", pairs })}
      />
      {notice}
    </Page>
  );
}

function Sitting({ client, model, playable, solo }: Props) {
  const game = solo?.current.get() ?? null;
  const { deck, side, pairs } = wishOf(game);
  const { done, status, question, letters, test } = model;
  const total = model.results.length;
  const met = model.results.filter((result) => result === "shown" || result === "missed").length;
  const last = <LastAnswer key={model.last?.turn} model={model} solo={solo} />;

  return (
    <GameLayout
      className="write"
      counters={
        <>
          <progress aria-hidden="true" value={done + met / 3} max={total} />
          <span>{t`${done} of ${total}`}</span>
        </>
      }
      message={null}
      buttons={!pairs && <NewGameButton compact quiet />}
      more={
        solo && !pairs
          ? [
              {
                icon: ArrowLeftRight,
                label: t`Swap sides`,
                onClick: () => newGame(solo, { side: side ? 0 : 1 }),
              },
            ]
          : []
      }
    >
      <div className="write-sheet">
        <Result model={model} />
        {question && (
          <Asking key={extraOf(game)?.began} {...{ client, question, letters, test, playable }}>
            {last}
          </Asking>
        )}
        {status === "playing" && !question && <div className="write-card" />}
        {status !== "playing" && (
          <Review model={model} playable={playable}>
            {last}
            {solo && deck && pairs && (
              <SittingEnd deckId={deck} onChoose={(pairs) => newGame(solo, { pairs })} />
            )}
          </Review>
        )}
      </div>
    </GameLayout>
  );
}
