import { t } from "@lingui/core/macro";
import { useCallback, useState } from "react";
import { flushSync } from "react-dom";
import { announce } from "../access/announcer.tsx";
import { Button, takeFocus } from "./controls.tsx";

type Deletion = {
  /** The sentence that says what was deleted. */
  deleted: string;
  /** The sentence that is announced once it is back. */
  restored: string;
  /** The id of the button that takes the focus after an undo. */
  button: string;
  restore: () => unknown;
};

/** An offer to undo the latest deletion, and the function that notes one. */
export function useUndo() {
  const [[latest, ...earlier], setDeletions] = useState<(Deletion & { id: number })[]>([]);
  const note = useCallback(
    (deletion: Deletion) => setDeletions((all) => [{ ...deletion, id: all.length }, ...all]),
    [],
  );
  const offer = latest && (
    <div key={latest.id} className="banner undo">
      <p id={`deleted-${latest.id}`}>{latest.deleted}</p>
      <Button
        ref={takeFocus}
        aria-describedby={`deleted-${latest.id}`}
        onClick={() => {
          latest.restore();
          flushSync(() => setDeletions(earlier));
          announce(latest.restored);
          if (earlier.length === 0) document.getElementById(latest.button)?.focus();
        }}
      >
        {t`Undo`}
      </Button>
    </div>
  );
  return [offer, note] as const;
}
