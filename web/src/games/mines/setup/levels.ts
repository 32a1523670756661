import type { MessageDescriptor } from "@lingui/core";
import { msg, plural, t } from "@lingui/core/macro";
import type { Save } from "../../../storage/games/save.ts";
import { say } from "../../../ui/language/language.ts";
import { levelOf } from "./sizes.ts";

export const PRESET_NAMES: Record<string, MessageDescriptor> = {
  beginner: msg`Beginner`,
  intermediate: msg`Intermediate`,
  expert: msg`Expert`,
  evil: msg`Evil`,
};

/** The name of a level whose key is, say, "expert+no-guess" or "30x20x100". */
export function levelName({ level: key }: Pick<Save, "level">): string {
  const [size = "", ...variants] = key.split("+");
  const [width = "", height = "", mines] = size.split("x");
  const preset =
    PRESET_NAMES[size] ??
    PRESET_NAMES[levelOf({ width: Number(width), height: Number(height), mines: Number(mines) })];
  let level = preset
    ? say(preset)
    : t`${width}×${height}, ${plural({ mines: Number(mines) }, { one: "# mine", other: "# mines" })}`;
  if (variants.includes("no-guess")) level = t`${level}, no-guess`;
  if (variants.includes("hard")) level = t`${level}, hard`;
  return variants.includes("classic") ? t`${level}, classic rules` : level;
}
