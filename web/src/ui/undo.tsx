import { useState } from "react";
import { flushSync } from "react-dom";
import { announce } from "./announcer.tsx";
import { Button, takeFocus } from "./controls.tsx";

type Deletion = { id: number; what: string; restore: () => unknown; button: string };

/**
 * An offer to take back the latest deletion, and the function that notes one. The focus returns to
 * the `button` of that id.
 */
export function useUndo() {
  const [[latest, ...earlier], setDeletions] = useState<Deletion[]>([]);
  const note = (what: string, button: string, restore: () => unknown) =>
    setDeletions((all) => [{ id: all.length, what, button, restore }, ...all]);
  const offer = latest && (
    <div key={latest.id} className="banner undo">
      <p id={`deleted-${latest.id}`}>Deleted {latest.what}.</p>
      <Button
        ref={takeFocus}
        aria-describedby={`deleted-${latest.id}`}
        onClick={() => {
          latest.restore();
          flushSync(() => setDeletions(earlier));
          announce(`Restored ${latest.what}.`);
          if (earlier.length === 0) document.getElementById(latest.button)?.focus();
        }}
      >
        Undo
      </Button>
    </div>
  );
  return [offer, note] as const;
}
