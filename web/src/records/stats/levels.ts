import { t } from "@lingui/core/macro";
import { DAILY_LEVEL } from "../../engine/generated/core.ts";
import type { AnyModule } from "../../play/module.ts";
import type { Save } from "../../storage/games/save.ts";

export function levelName(save: Save, module: AnyModule): string {
  if (save.level === DAILY_LEVEL) return t`Daily`;
  return save.level ? module.levelName(save) : t`A game`;
}
