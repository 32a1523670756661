import "./entrance.css";
import { t } from "@lingui/core/macro";
import { X } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { deleteMadeRoom } from "../../storage/merge/deleting.ts";
import { keepMadeRoom, type MadeRoom, madeRooms } from "../../storage/seats.ts";
import { useShowMore } from "../../ui/controls/paging.tsx";
import { RemoveButton } from "../../ui/controls/RemoveButton.tsx";
import { useUndo } from "../../ui/controls/undo.tsx";
import { say } from "../../ui/language/language.ts";
import { dateTime } from "../../ui/language/words.ts";
import { useKeyChanges } from "../useKeyChanges.ts";
import { gameTitle, USE_NAMES } from "./ways.ts";

const ROOMS_SHOWN = 5;

const nameOf = ({ title, game }: MadeRoom) => title || gameTitle(game);

/** The rooms that this person made, on any device. */
export function MyRooms() {
  const [rooms, setRooms] = useState(madeRooms);
  const [shown, more] = useShowMore(rooms, ROOMS_SHOWN);
  const [undo, offerUndo] = useUndo();
  useKeyChanges(() => setRooms(madeRooms));

  async function forget({ code, ...room }: (typeof rooms)[0]): Promise<void> {
    await deleteMadeRoom(code);
    setRooms(madeRooms);
    const name = nameOf(room);
    offerUndo({
      deleted: t`Took “${name}” off this list. The room itself is still on the server.`,
      restored: t`Restored “${name}”.`,
      button: `forget-${code}`,
      restore() {
        keepMadeRoom(code, room.token, room);
        setRooms(madeRooms);
      },
    });
  }

  if (rooms.length === 0) return undo;
  return (
    <section className="panel stack my-rooms" aria-label={t`My rooms`}>
      <h2>{t`My rooms`}</h2>
      <ul className="rows">
        {shown.map((room) => (
          <li key={room.code}>
            <p>
              <Link href={`/room/${room.code}`} dir="auto">
                {nameOf(room)}
              </Link>
              <span className="soft">
                {say(USE_NAMES[room.use] ?? USE_NAMES.friends)} · {dateTime(room.made)}
              </span>
            </p>
            <RemoveButton
              id={`forget-${room.code}`}
              icon={X}
              label={t`Take ${{ name: nameOf(room) }} off this list`}
              onClick={() => forget(room)}
            />
          </li>
        ))}
      </ul>
      {more}
      {undo}
    </section>
  );
}
