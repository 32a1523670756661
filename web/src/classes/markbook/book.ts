import type { Pupil, Work } from "../../engine/generated/classes.ts";
import type { ClassMarks } from "../connection.ts";
import type { Teaching } from "../teacher/context.ts";

/** What every view of the markbook is given. `pupils` leaves out those who were removed. */
export type Book = Teaching & { pupils: Pupil[]; marks: ClassMarks };

export type OpenWork = Book & { work: Work };
