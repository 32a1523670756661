import { CircleHelp, Ellipsis, RotateCcw, UsersRound } from "lucide-react";
import { type ComponentType, lazy, type ReactNode, useState } from "react";
import { engine } from "../engine/engine.ts";
import { HAS_ROOMS } from "../lib/address.ts";
import { useStore } from "../lib/store.ts";
import { useOpening } from "../records/useOpening.ts";
import { Button, IconButton, ToolButton } from "../ui/controls.tsx";
import { useShortcuts } from "../ui/shortcuts.ts";
import { GameLayout, type GameLayoutProps } from "./GameLayout.tsx";
import type { AnySolo } from "./solo.ts";

const MoreDialog = lazy(() => import("../records/MoreDialog.tsx"));
const DailyResult = lazy(() => import("../records/DailyResult.tsx"));
const FriendsDialog = lazy(() => import("../rooms/FriendsDialog.tsx"));

type SoloLayoutProps = Omit<GameLayoutProps, "actions" | "onResume" | "tools"> & {
  table: AnySolo;
  /** The game's own buttons, before More and Help. */
  buttons: ReactNode;
  /** What follows the buttons, and the game's own dialogs. */
  panels?: ReactNode;
  Help: ComponentType<{ onClose: () => void }>;
};

/** A game's page, with all that every solo game has: pause, help, saves, sharing and rooms. */
export function SoloLayout({ table, buttons, panels, Help, ...layout }: SoloLayoutProps) {
  const [dialog, setDialog] = useState<"more" | "help" | "friends" | null>(null);
  const close = () => setDialog(null);
  const paused = useStore(table.paused);
  const save = useStore(table.save);
  useOpening();
  useShortcuts({ "?": () => setDialog("help") });

  return (
    <GameLayout
      {...layout}
      actions={<FriendsButton onClick={() => setDialog("friends")} />}
      onResume={paused && (() => table.paused.set(false))}
      tools={
        <>
          <div className="cluster">
            {buttons}
            <ToolButton icon={Ellipsis} label="More" onClick={() => setDialog("more")} />
            <IconButton icon={CircleHelp} label="Help" onClick={() => setDialog("help")} />
          </div>
          {save?.daily && <DailyResult save={save} title={layout.title} />}
          {panels}
          {dialog === "more" && <MoreDialog table={table} onClose={close} />}
          {dialog === "help" && <Help onClose={close} />}
          {dialog === "friends" && <FriendsDialog table={table} onClose={close} />}
        </>
      }
    />
  );
}

/** Where the engine cannot run, it offers the server's too. */
function FriendsButton({ onClick }: { onClick: () => void }) {
  const stuck = useStore(engine.status).phase === "failed" && HAS_ROOMS;
  return (
    <>
      <ToolButton icon={UsersRound} label="Play with friends" onClick={onClick} />
      {stuck && (
        <Button primary onClick={onClick}>
          Play on the server
        </Button>
      )}
    </>
  );
}

export function NewGameButton({ compact, onClick }: { compact?: boolean; onClick: () => void }) {
  useShortcuts({ n: onClick, F2: onClick });
  return (
    <Button primary onClick={onClick}>
      <RotateCcw /> <span className={compact ? "roomy" : undefined}>New game</span>
    </Button>
  );
}
