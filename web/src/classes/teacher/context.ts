import type { Pupil, TeacherView } from "../../engine/generated/classes.ts";
import { i18n } from "../../ui/language/i18n.ts";
import type { ClassConnection } from "../connection.ts";

/** What every part of a teacher's page is given. */
export type Teaching = { connection: ClassConnection; view: TeacherView };

/** The id of the teacher who made the class. */
export const MAKER = 0;

/** Those who have not been removed. A pasted list keeps its order, which is the school's. */
export function onRegister({ pupils, admits }: TeacherView): Pupil[] {
  const present = pupils.filter(({ removed }) => !removed);
  if (admits === "code") return present;
  return present.sort((a, b) => a.name.localeCompare(b.name, i18n.locale));
}
