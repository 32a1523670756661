import { t } from "@lingui/core/macro";
import { use } from "react";
import { Redirect, useSearch } from "wouter";
import { useStore } from "../../lib/store.ts";
import { GameScreen } from "../../play/GameScreen.tsx";
import { Loading } from "../../play/Loading.tsx";
import type { GameEntry } from "../../play/module.ts";
import { findGame } from "../../play/registry.ts";
import { useSolo } from "../../play/useSolo.ts";
import { decks, deckWithId } from "../../storage/decks/decks.ts";
import { useCollection } from "../../storage/useCollection.ts";

/** A sitting of revision, without what solo play has around it: friends, sharing and other decks. */
export default function RevisePage() {
  const game = findGame("write");
  const [query, all] = [new URLSearchParams(useSearch()), useCollection(decks)];
  if (!all) return null;
  const isRevision = query.has("pairs") && deckWithId(all, `${query.get("deck")}`);
  return game && isRevision ? <Sitting game={game} /> : <Redirect to="/" replace />;
}

function Sitting({ game }: { game: GameEntry }) {
  const module = use(game.load());
  const solo = useSolo(game.name, module);
  const [model, phase] = [useStore(solo.model), useStore(solo.phase)];
  return (
    <GameScreen
      module={module}
      client={solo}
      solo={solo}
      playable
      helps
      title={t`Revise`}
      above={module.SetupForm && <module.SetupForm solo={solo} model={model} />}
      loading={<Loading solo={solo} />}
      onResume={phase === "paused" && (() => solo.setPaused(false))}
    />
  );
}
