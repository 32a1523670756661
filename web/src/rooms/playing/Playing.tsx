import { t } from "@lingui/core/macro";
import { Settings, Users } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { GameScreen } from "../../play/GameScreen.tsx";
import type { Players } from "../../play/module.ts";
import { focusBoard } from "../../ui/access/focus.ts";
import { Button, ToolButton } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import type { RoomContext } from "../context.ts";
import { gameTitle } from "../entrance/ways.ts";
import { Countdown, useCountdown } from "./Countdown.tsx";
import type { RoomGame } from "./useRoomGame.ts";

type PlayingProps = RoomContext & {
  game: RoomGame;
  over: boolean;
  watching?: boolean;
  /** The play time at which the host ended the round. */
  stoppedAt?: number | null;
  players?: Players;
  /** How this player stands, in one line. */
  standing?: string;
  finish?: string;
  above?(isDialogOpen: boolean): ReactNode;
  dialogLabel?: string;
  /** What the dialog holds. It opens by itself when a race is over. */
  children: ReactNode;
};

/** The board, with what every room puts around it. */
export function Playing(props: PlayingProps) {
  const { room, game, over, watching, stoppedAt, standing } = props;
  const { module } = game.client;
  const [dialog, setDialog] = useState<"room" | "settings" | null>(null);
  const close = () => setDialog(null);
  const countdown = useCountdown(game.startsAt);
  const hasResults = over && room.way === "race";

  useEffect(() => {
    if (countdown === 0) focusBoard();
  }, [countdown]);

  useEffect(() => {
    if (hasResults) setDialog("room");
  }, [hasResults]);

  useEffect(() => {
    if (typeof stoppedAt !== "number") return;
    game.client.clock.hold("ended", true);
    // A racer's clock is their own.
    if (room.way !== "race") game.client.clock.set(stoppedAt);
  }, [game, stoppedAt, room.way]);

  return (
    <GameScreen
      module={module}
      client={game.client}
      title={gameTitle(game.client.game)}
      playable={!watching && !over && countdown === 0}
      helps={room.options.helps === true}
      players={props.players}
      finish={props.finish}
      above={
        <>
          {props.status}
          <Countdown seconds={countdown} />
          {room.title && (
            <h2 className="room-line" dir="auto">
              {room.title}
            </h2>
          )}
          {standing && <p className="room-line">{standing}</p>}
          {watching && <p className="room-line">{t`You are watching.`}</p>}
          {props.above?.(dialog === "room")}
        </>
      }
      tools={
        <>
          <ToolButton
            icon={Users}
            label={props.dialogLabel ?? t`Room`}
            short={t`Room`}
            onClick={() => setDialog("room")}
          />
          {dialog === "room" && (
            <Dialog title={hasResults ? t`Results` : t`Room`} onClose={close}>
              {module.Settings && !over && (
                <Button onClick={() => setDialog("settings")}>
                  <Settings /> {t`Settings`}
                </Button>
              )}
              {props.children}
            </Dialog>
          )}
          {dialog === "settings" && module.Settings && <module.Settings onClose={close} />}
        </>
      }
    />
  );
}
