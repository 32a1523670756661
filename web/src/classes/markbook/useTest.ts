import { useEffect, useState } from "react";
import type { TestAnswers } from "../../engine/generated/rooms.ts";
import { useSignal, useStore } from "../../lib/store.ts";
import { Connection } from "../../rooms/connection/connection.ts";
import { fetchPictures } from "../../rooms/connection/fetchPictures.ts";
import { useNotice } from "../../ui/controls/notice.tsx";
import type { OpenWork } from "./book.ts";
import { useReply } from "./useReply.ts";

const PAUSE_MS = 2000;

export type Test = ReturnType<typeof useTest>;

/** Opens a test's room, which holds its key and what each pupil typed. */
export function useTest({ connection: { token }, work, marks }: OpenWork) {
  const [room] = useState(() => new Connection(work.room, token));
  const view = useStore(room.room);
  const goodbye = useStore(room.goodbye);
  const [trouble, showTrouble] = useNotice();
  useSignal(room.troubles, showTrouble);
  useEffect(() => room.open(), [room]);
  const { result: answers, refusal } = useReply<TestAnswers>(
    () => room.request("answers", null, 0),
    { now: view?.role === "work-teacher" ? view.changes : 0, soon: marks, pauseMs: PAUSE_MS },
  );
  useEffect(() => showTrouble(goodbye?.message ?? refusal), [goodbye, refusal, showTrouble]);
  useEffect(() => void fetchPictures(room, answers?.questions), [room, answers]);
  return { room, answers, trouble };
}
