import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { Link } from "wouter";
import type { PupilWorkView } from "../../engine/generated/rooms.ts";
import { GameScreen } from "../../play/GameScreen.tsx";
import { focusBoard } from "../../ui/access/focus.ts";
import { Button, takeFocus } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { DeadEnd } from "../../ui/page/Page.tsx";
import type { RoomContext } from "../context.ts";
import { useOwnGames } from "../results/useOwnGames.ts";
import { LastScreen } from "./LastScreen.tsx";
import { modeName } from "./wording.ts";

export function WorkPage(context: RoomContext<PupilWorkView>) {
  const { connection, room, game, status } = context;
  const { work, rounds: parts, rounds_done: done } = room;
  const round = game?.client.round ?? 0;
  const isBetweenRounds = round < room.round;
  const isOver = room.done || work.closed;
  // Until the work is over, only its latest games are listed.
  useOwnGames(context, isOver ? room.own_games : (room.own_games.at(-1) ?? 0));
  useEffect(() => {
    if (round > 0 && !isBetweenRounds) focusBoard();
  }, [round, isBetweenRounds]);

  const isTest = work.mode === "test";
  // The last screen follows at once with the mark, which should not be spoken twice.
  const awaited = work.mode === "write" && round === parts ? t`Waiting for the server…` : undefined;
  const start = () => connection.command({ kind: "start", round: room.round });
  if (isOver) return <LastScreen {...context} onRetake={room.round > done ? start : undefined} />;
  const next = (
    <Button primary onClickCapture={dropSecondClick} ref={takeFocus} onClick={start}>
      {isTest ? t`Start` : t`Next round`}
    </Button>
  );
  if (!game)
    return (
      <DeadEnd title={modeName(work.mode)} message={done > 0 ? room.title : t`Connecting…`}>
        {status}
        {done > 0 && next}
      </DeadEnd>
    );
  return (
    <GameScreen
      key={round}
      module={game.client.module}
      client={game.client}
      title={modeName(work.mode)}
      playable={!isBetweenRounds}
      helps={false}
      // A test's game knows no mark, which comes a moment later.
      finish={isTest ? t`You have finished. Your teacher has your result.` : awaited}
      above={
        <>
          {status}
          <h2 className="room-line" dir="auto">
            {room.title}
          </h2>
          <div className="work-round">
            <p>{isTest ? t`One try for each word.` : t`Round ${round} of ${parts}`}</p>
            {isBetweenRounds ? next : <Link href="/">{t`Stop for now`}</Link>}
          </div>
        </>
      }
    />
  );
}
