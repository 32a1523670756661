import { t } from "@lingui/core/macro";
import type { Figure } from "../../engine/generated/core.ts";
import type { SheetWords } from "../../engine/generated/rooms.ts";
import { say } from "../../ui/language/language.ts";

/** The fixed words of a sheet of results, in the language of the person who downloads it. */
export const sheetWords = (cost?: Figure): SheetWords => ({
  cost: cost && say(cost.label),
  results: t`Results`,
  deck: t({ message: "Deck", context: "sheet heading" }),
  date: t({ message: "Date", context: "sheet heading" }),
  round: t({ message: "Round", context: "sheet heading" }),
  rank: t({ message: "Rank", context: "sheet heading" }),
  name: t({ message: "Name", context: "sheet heading" }),
  result: t({ message: "Result", context: "sheet heading" }),
  done: t({ message: "Done (%)", context: "sheet heading" }),
  seconds: t({ message: "Seconds", context: "sheet heading" }),
  misses: t({ message: "Misses", context: "sheet heading", comment: "How many wrong tries." }),
  missed: t({ message: "Missed", context: "sheet heading", comment: "The words got wrong." }),
  total: t({ message: "Total", context: "sheet cell" }),
  won: t({ message: "won", context: "sheet cell" }),
  lost: t({ message: "lost", context: "sheet cell" }),
  finished: t({ message: "finished", context: "sheet cell" }),
  unfinished: t({ message: "unfinished", context: "sheet cell" }),
});
