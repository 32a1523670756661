import { t } from "@lingui/core/macro";
import { CircleHelp, Ellipsis, UsersRound } from "lucide-react";
import { lazy, use, useState } from "react";
import { useSearch } from "wouter";
import { useStore } from "../lib/store.ts";
import { GamePages } from "../play/GamePages.tsx";
import { GameScreen } from "../play/GameScreen.tsx";
import { Loading } from "../play/Loading.tsx";
import type { AnyModule, AnySolo, GameEntry } from "../play/module.ts";
import { useSolo } from "../play/useSolo.ts";
import { useOpening } from "../records/replays/useOpening.ts";
import { useShortcuts } from "../ui/access/shortcuts.ts";
import { ToolButton } from "../ui/controls/controls.tsx";
import { say } from "../ui/language/language.ts";
import { onDemand } from "../ui/page/onDemand.tsx";

const MoreDialog = onDemand(() => import("../records/replays/MoreDialog.tsx"));
const DailyResult = lazy(() => import("../records/daily/DailyResult.tsx"));
const DailyOpening = lazy(() => import("../records/daily/DailyOpening.tsx"));
const FriendsDialog = onDemand(() => import("../rooms/entrance/FriendsDialog.tsx"));

/** A game's route. A link to a daily puzzle first finds or deals that. */
export function SoloPage({ game }: { game: GameEntry }) {
  const date = new URLSearchParams(useSearch()).get("daily");
  return date === null ? <Game game={game} /> : <DailyOpening game={game} date={date} />;
}

/** Any game's own page, with all that solo play has: pause, help, saves, sharing and rooms. */
function Game({ game }: { game: GameEntry }) {
  const module = use(game.load());
  const solo = useSolo(game.name, module);
  const [dialog, setDialog] = useState<"more" | "help" | "settings" | "friends" | null>(null);
  const close = () => setDialog(null);
  const onSettings = module.Settings && (() => setDialog("settings"));
  const phase = useStore(solo.phase);
  const save = useStore(solo.save);
  const title = say(game.title);
  const newGame = () =>
    void (module.newGame ? module.newGame(solo) : solo.start(module.usualSetup()));
  function openMore(): void {
    // Were they to follow the dialog, its buttons would move under the pointer.
    module.MoreTools?.preload?.();
    setDialog("more");
  }
  useOpening();
  useShortcuts({ "?": () => setDialog("help"), n: newGame, F2: newGame });

  return (
    <GameScreen
      module={module}
      client={solo}
      solo={solo}
      playable
      helps
      title={title}
      actions={
        <ToolButton
          icon={UsersRound}
          label={t`Play with friends`}
          short={t({ message: "Friends", comment: "Short for Play with friends." })}
          onClick={() => setDialog("friends")}
        />
      }
      above={
        <>
          <SetupForm module={module} solo={solo} />
          {save?.daily && <DailyResult save={save} title={title} />}
        </>
      }
      loading={<Loading solo={solo} />}
      onNewGame={newGame}
      onPause={() => solo.setPaused(true)}
      onResume={phase === "paused" && (() => solo.setPaused(false))}
      tools={
        <>
          <ToolButton icon={Ellipsis} label={t`More`} onClick={openMore} />
          <ToolButton icon={CircleHelp} label={t`Help`} onClick={() => setDialog("help")} />
        </>
      }
      panels={
        <>
          <GamePages game={game.name} />
          {dialog === "more" && (
            <MoreDialog solo={solo} module={module} onClose={close} onSettings={onSettings} />
          )}
          {dialog === "help" && <module.Help solo={solo} onClose={close} onSettings={onSettings} />}
          {dialog === "settings" && module.Settings && <module.Settings onClose={close} />}
          {dialog === "friends" && <FriendsDialog solo={solo} onClose={close} />}
        </>
      }
    />
  );
}

function SetupForm({ module, solo }: { module: AnyModule; solo: AnySolo }) {
  const model = useStore(solo.model);
  return module.SetupForm && <module.SetupForm solo={solo} model={model} />;
}
