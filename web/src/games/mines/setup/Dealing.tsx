import { t } from "@lingui/core/macro";
import { useStore } from "../../../lib/store.ts";
import { Button } from "../../../ui/controls/controls.tsx";
import type { Solo } from "./starting.ts";

/** The search for a no-guess board, while it lasts. */
export function Dealing({ solo }: { solo: Solo }) {
  const progress = useStore(solo.progress);
  if (progress === null) return null;
  return (
    <div className="dealing">
      <progress aria-label={t`Making a no-guess board`} value={progress} />
      <Button onClick={() => solo.cancel()}>{t`Cancel`}</Button>
    </div>
  );
}
