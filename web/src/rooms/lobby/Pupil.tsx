// What a pupil sees beside the game, in a lesson or in homework.
import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { pupil } from "../../lib/whose.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { say } from "../../ui/language/language.ts";
import { Page } from "../../ui/page/Page.tsx";
import type { RoomContext, RoomWith } from "../context.ts";
import { USE_NAMES } from "../entrance/ways.ts";
import { OwnName } from "./People.tsx";

export function PlayingAs({ connection, room: { me }, onHandOver }: RoomWith<"me">) {
  // A class's pupil has their name and "Not you?" on every page.
  if (pupil) return null;
  return (
    <details>
      <summary>{t`Playing as ${{ name: me.name }}`}</summary>
      <div className="stack">
        <OwnName connection={connection} me={me} />
        <Button onClick={onHandOver}>{t`Join as someone else`}</Button>
      </div>
    </details>
  );
}

/** Shown while the pupil has no game. */
export function Doorway({ room, status, children }: RoomContext & { children: ReactNode }) {
  return (
    <Page title={say(USE_NAMES[room.use])} className="doorway">
      {status}
      <div className="panel stack">
        <h2 dir="auto">{room.title}</h2>
        {children}
      </div>
    </Page>
  );
}
