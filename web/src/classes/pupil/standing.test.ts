import { expect, test } from "vitest";
import { tasksOf } from "./standing.ts";

const now = 1e12;
const work = (room: string, closesIn: number | null, more = {}) => ({
  room,
  closes_at: closesIn === null ? null : now + closesIn,
  takes_late: true,
  ...more,
});

test("this week's work comes before arrears, and what is done or shut is past", () => {
  const { open, past } = tasksOf({
    now,
    work: [
      work("overdue", -1),
      work("shut", -1, { takes_late: false }),
      work("done", 1),
      work("again", -2, { takes_late: false }),
      work("again, begun", -1, { takes_late: false }),
      work("soon", 5),
      work("later", 9),
      work("any time", null),
    ],
    marks: [
      { room: "done", done: true },
      { room: "again", done: true, retake: true },
      { room: "again, begun", done: false, retake: true },
      { room: "soon", done: false },
    ],
  });
  const rooms = (tasks) => tasks.map(({ work }) => work.room);
  expect(rooms(open)).toEqual(["again", "again, begun", "soon", "later", "any time", "overdue"]);
  expect(rooms(past)).toEqual(["again", "done", "shut"]);
});
