import { t } from "@lingui/core/macro";
import type { Work } from "../../engine/generated/classes.ts";
import type { SheetWords } from "../../engine/generated/rooms.ts";
import { dateOfDay, today } from "../../lib/days.ts";
import { newId } from "../../lib/ids.ts";
import { modeName } from "../../rooms/homework/wording.ts";
import { DownloadSheet } from "../../rooms/results/DownloadSheet.tsx";
import { sheetWords } from "../../rooms/results/sheetWords.ts";
import type { Teaching } from "../teacher/context.ts";

const markbookWords = (): SheetWords => ({
  ...sheetWords(),
  match: modeName("match"),
  memory: modeName("memory"),
  write: modeName("write"),
  test: modeName("test"),
  markbook: t`Markbook`,
  title: t`Title`,
  kind: t`Way to play`,
  set_on: t({ message: "Set on", comment: "Heads the dates on which homework was given." }),
  closing_date: t`Closing date`,
  mark: t({ message: "Mark", comment: "A pupil’s result, such as 14 of 20." }),
  out_of: t({ message: "Out of", comment: "Heads the highest mark that could be had." }),
  percent: t`Mark (%)`,
  average: t`Average (%)`,
  answered: t({ message: "Answered", comment: "Heads how many words were answered." }),
  not_started: t`Not started`,
  late: t`Late`,
});

/** The whole markbook as a file, or one piece of `work`. */
export function DownloadMarks({ connection, view, work }: Teaching & { work?: Work }) {
  const names = new Set([view.name, work?.title ?? view.name, dateOfDay(today())]);
  return (
    <DownloadSheet
      name={[...names].join(" ")}
      words={markbookWords}
      ask={(choice) => connection.ask({ kind: "sheet", id: newId(), choice, room: work?.room })}
    />
  );
}
