import type { Mark, PupilView, Work } from "../../engine/generated/classes.ts";

export type Task = { work: Work; mark?: Mark; isOverdue: boolean };

/** What is to be done, with the most urgent first, and all the rest, with the newest first. */
export function tasksOf({ work: all, marks, now }: PupilView): { open: Task[]; past: Task[] } {
  const byRoom = new Map(marks.map((mark) => [mark.room, mark]));
  const [open, past] = [[], []] as [Task[], Task[]];
  for (const work of all.toReversed()) {
    const mark = byRoom.get(work.room);
    const task = { work, mark, isOverdue: work.closes_at !== null && work.closes_at <= now };
    // An attempt that the teacher has allowed is open whatever the date, and the old mark stands.
    if (mark?.retake) open.push({ ...task, isOverdue: false });
    if (mark?.retake && !mark.done) continue;
    (mark?.done || (task.isOverdue && !work.takes_late) ? past : open).push(task);
  }
  // What is overdue comes last, or a term's arrears would bury this week's work.
  const urgency = ({ work, isOverdue }: Task) => (isOverdue ? 3 : work.closes_at === null ? 2 : 1);
  const due = ({ work, isOverdue }: Task) => (isOverdue ? 0 : (work.closes_at ?? 0));
  return { open: open.sort((a, b) => urgency(a) - urgency(b) || due(a) - due(b)), past };
}
