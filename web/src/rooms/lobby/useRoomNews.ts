import { t } from "@lingui/core/macro";
import { useRef } from "react";
import type { FriendView } from "../../engine/generated/rooms.ts";
import { useSignal } from "../../lib/store.ts";
import { announce } from "../../ui/access/announcer.tsx";
import type { Connection } from "../connection/connection.ts";
import { ownRow } from "../context.ts";

type Seen = Partial<Omit<FriendView, "role">>;

/** Tells a screen reader what the others have done to the room, so far as this person sees it. */
export function useRoomNews(connection: Connection): void {
  const before = useRef<Seen | null>(null);
  useSignal(connection.room, (room) => {
    const news = before.current && room ? changes(before.current, room) : [];
    if (news.length) announce(news.join(" "));
    before.current = room;
  });
}

function changes(before: Seen, room: Seen): string[] {
  const onlyIn = ({ members = [] }: Seen, other: Seen) =>
    members.filter(({ seat }) => !ownRow(other.members, seat));
  const news = [
    ...onlyIn(room, before).map(({ name }) => t`${name} joined.`),
    ...onlyIn(before, room).map(({ name }) => t`${name} left.`),
  ];
  // The countdown announces the start of a race.
  if (room.round !== before.round && room.way !== "race") news.push(t`The game has begun.`);
  const racers = room.ranking?.length ?? 0;
  for (const { seat, name, won, rank: place } of room.ranking ?? []) {
    if (won && ownRow(before.ranking, seat)?.won === false)
      news.push(t`${name} has finished, in place ${place} of ${racers}.`);
  }
  if (room.over && !before.over && room.way === "race") news.push(t`The race is over.`);
  else if (room.stopped_at != null && !before.over) news.push(t`The host ended the game.`);
  return news;
}
