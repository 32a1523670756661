import { t } from "@lingui/core/macro";
import { useRef } from "react";
import type { RoomView } from "../../engine/generated/rooms.ts";
import { useSignal } from "../../lib/store.ts";
import { announce } from "../../ui/access/announcer.tsx";
import type { Connection } from "./connection.ts";

/** Tells a screen reader what the others have done to the room. */
export function useRoomNews(connection: Connection): void {
  const before = useRef<RoomView | null>(null);
  useSignal(connection.room, (room) => {
    const news = before.current && room ? changes(before.current, room) : [];
    if (news.length) announce(news.join(" "));
    before.current = room;
  });
}

function changes(before: RoomView, room: RoomView): string[] {
  const onlyIn = (one: RoomView, other: RoomView) =>
    one.members.filter(({ seat }) => !other.members.some((member) => member.seat === seat));
  const news = [
    ...onlyIn(room, before).map(({ name }) => t`${name} joined.`),
    ...onlyIn(before, room).map(({ name }) => t`${name} left.`),
  ];
  // The countdown announces the start of a race.
  if (room.round > before.round && room.way !== "race") news.push(t`The game has begun.`);
  const racers = room.ranking.length;
  for (const { seat, name, won, rank: place } of room.ranking) {
    if (won && before.ranking.some((racer) => racer.seat === seat && !racer.won))
      news.push(t`${name} has finished, in place ${place} of ${racers}.`);
  }
  if (room.over && !before.over && room.way === "race") news.push(t`The race is over.`);
  else if (room.stopped_at !== null && !before.over) news.push(t`The host ended the game.`);
  return news;
}
