import { t } from "@lingui/core/macro";
import { deckNameIn } from "../../../deck/deckName.ts";
import type { Save } from "../../../storage/games/save.ts";
import { SAMPLE_ID, sampleName } from "./sample.ts";

/** The name of a level whose key is, say, "deck:ab12+front+test". */
export function levelName(save: Pick<Save, "level" | "extra" | "room">): string {
  const [subject, ...variants] = save.level.split("+");
  let level = subject === `deck:${SAMPLE_ID}` ? sampleName() : deckNameIn(save);
  if (variants.includes("front")) level = t`${level}, typing the front`;
  if (variants.includes("heard")) level = t`${level}, by ear`;
  return variants.includes("test") ? t`${level}, as a test` : level;
}
