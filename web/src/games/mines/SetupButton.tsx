import { t } from "@lingui/core/macro";
import { ChevronDown } from "lucide-react";
import type { Size } from "../../engine/generated/mines.ts";
import { Store } from "../../lib/store.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { sayEach } from "../../ui/language/language.ts";
import { PRESET_NAMES } from "./levels.ts";
import { levelOf } from "./sizes.ts";

/** Whether the setup form, which is folded away on a tight screen, has been asked for. */
export const setupOpen = new Store(false);

export function SetupButton({ size }: { size: Size }) {
  const level = sayEach(PRESET_NAMES)[levelOf(size)] ?? t`Custom`;
  return (
    <Button
      className="setup-button"
      aria-label={t`Level and rules: ${level}`}
      aria-haspopup="dialog"
      onClick={() => setupOpen.set(true)}
    >
      <span>{level}</span> <ChevronDown />
    </Button>
  );
}
