import { t } from "@lingui/core/macro";
import type { WorkMode } from "../../engine/generated/rooms.ts";
import { numeral } from "../../ui/language/words.ts";

export const modeName = (mode: WorkMode) =>
  ({
    match: t({ message: "Match", context: "way to play" }),
    memory: t`Memory`,
    write: t`Write`,
    test: t`Test`,
  })[mode];

/** "14/20". */
export const markText = (right: number, outOf: number) => `${numeral(right)}/${numeral(outOf)}`;
