import { t } from "@lingui/core/macro";
import { ChevronDown } from "lucide-react";
import type { Size } from "../../../engine/generated/mines.ts";
import { Store } from "../../../lib/store.ts";
import { Button } from "../../../ui/controls/controls.tsx";
import { levelHere, nameOf } from "./screenLevels.ts";

/** Whether the setup form, which is folded away on a phone, has been asked for. */
export const setupOpen = new Store(false);

export function SetupButton({ size }: { size: Size }) {
  const level = nameOf(levelHere(size));
  return (
    <Button
      className="setup-button"
      aria-label={t`Level and rules: ${level}`}
      aria-haspopup="dialog"
      onClick={() => setupOpen.set(true)}
    >
      {level} <ChevronDown />
    </Button>
  );
}
