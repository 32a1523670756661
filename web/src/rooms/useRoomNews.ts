import { useRef } from "react";
import type { RoomView } from "../engine/generated/rooms.ts";
import { useSignal } from "../lib/store.ts";
import { announce } from "../ui/announcer.tsx";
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
    ...onlyIn(room, before).map(({ name }) => `${name} joined.`),
    ...onlyIn(before, room).map(({ name }) => `${name} left.`),
  ];
  // A race has its countdown.
  if (room.round > before.round && room.way !== "race") news.push("The game has begun.");
  for (const [place, { seat, name, won }] of room.ranking.entries()) {
    if (won && before.ranking.some((racer) => racer.seat === seat && !racer.won))
      news.push(`${name} has finished, in place ${place + 1} of ${room.ranking.length}.`);
  }
  if (room.over && !before.over && room.way === "race") news.push("The race is over.");
  return news;
}
