import { useEffect } from "react";
import { useLocation } from "wouter";
import type { TeacherWorkView } from "../../engine/generated/rooms.ts";
import { classKey } from "../../storage/classKeys.ts";
import { madeRooms } from "../../storage/seats.ts";
import type { RoomContext } from "../context.ts";

/** A teacher sees homework on its class's page. In data version 2 her key was kept for the room. */
export function ToTeachersClass({ connection, room }: RoomContext<TeacherWorkView>) {
  const [, navigate] = useLocation();
  const [code, title] = [room.work.class_code, room.title];
  useEffect(() => {
    const { token } = connection;
    const { made = Date.now(), away } = madeRooms().find((one) => one.token === token) ?? {};
    if (!classKey(code).get()) classKey(code).set({ token, title, admits: "name", made, away });
    navigate(`/class/${code}`, { replace: true });
  }, [code, title, connection, navigate]);
  return null;
}
