import { t } from "@lingui/core/macro";
import { useState } from "react";
import { keepClassKey, keptClasses } from "../../storage/classKeys.ts";
import { madeRooms, putRoomAway } from "../../storage/seats.ts";
import { say } from "../../ui/language/language.ts";
import { dateTime, factsOf } from "../../ui/language/words.ts";
import { useKeyChanges } from "../useKeyChanges.ts";
import { KeyList } from "./KeyList.tsx";
import { gameTitle, USE_NAMES } from "./ways.ts";

const ROOMS_SHOWN = 5;

function readRooms() {
  const classes = keptClasses();
  const homework = classes
    .filter(({ admits }) => admits === "name")
    .map(({ code, ...key }) => ({
      ...key,
      game: "",
      use: "homework" as const,
      href: `/class/${code}`,
      setAway: (away: boolean) => keepClassKey(code, { ...key, away }),
    }));
  // Homework of data version 2 is listed as its class, once that has been opened.
  const tokens = new Set(classes.map(({ token }) => token));
  const rooms = madeRooms()
    .filter(({ use, token }) => use !== "homework" || !tokens.has(token))
    .map(({ code, ...room }) => ({
      ...room,
      href: `/room/${code}`,
      setAway: (away: boolean) => putRoomAway(code, away),
    }));
  return [...homework, ...rooms].sort((a, b) => b.made - a.made);
}

/** The rooms and the homework without a class that this person made, on any device. */
export function MyRooms() {
  const [rooms, setRooms] = useState(readRooms);
  useKeyChanges(() => setRooms(readRooms));
  if (rooms.length === 0) return null;
  const listed = rooms.map((room) => ({
    ...room,
    name: room.title || gameTitle(room.game),
    detail: factsOf(say(USE_NAMES[room.use] ?? USE_NAMES.friends), dateTime(room.made)),
  }));
  return (
    <section className="panel stack my-rooms" aria-label={t`My rooms`}>
      <h2>{t`My rooms`}</h2>
      <KeyList all={listed} atFirst={ROOMS_SHOWN} />
    </section>
  );
}
