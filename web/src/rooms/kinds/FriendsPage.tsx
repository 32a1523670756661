import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { say } from "../../ui/language/language.ts";
import { Page } from "../../ui/page/Page.tsx";
import { isWatching, type RoomContext } from "../context.ts";
import { Invitation } from "../entrance/Invitation.tsx";
import { WAY_NAMES } from "../entrance/ways.ts";
import { RoomSettings } from "../lobby/RoomSettings.tsx";
import { RoundActions, Step, startNext } from "../lobby/RoundActions.tsx";
import { History } from "../results/History.tsx";
import { Projector } from "./Projector.tsx";

type FriendsPageProps = RoomContext & { title: string; status: ReactNode };

/** The lobby, and a race for those who only watch it. */
export function FriendsPage({ title, status, ...context }: FriendsPageProps) {
  const { room, seat, module } = context;
  const way = say(WAY_NAMES[room.way]);
  return (
    <Page title={title} className="sheet">
      {status}
      {room.way === "race" && room.round > 0 && (isWatching(context) || room.over) ? (
        <Projector key={room.round} {...context}>
          <RoundActions {...context} />
        </Projector>
      ) : (
        <div className="heading-row">
          <div>
            <h2>{t`${way}: waiting to start`}</h2>
            <p className="soft">{module?.levelName(room)}</p>
          </div>
          {room.round === 0 &&
            (seat === room.host ? (
              <Step primary onClick={() => startNext(context)}>{t`Start`}</Step>
            ) : (
              <p>{t`The host will start the game.`}</p>
            ))}
        </div>
      )}
      <div className="side-by-side">
        <div className="panel stack">
          <Invitation {...context} withCode />
        </div>
        <div className="panel stack">
          <History {...context} />
          <RoomSettings {...context} />
        </div>
      </div>
    </Page>
  );
}
