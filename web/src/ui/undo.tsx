import { useState } from "react";
import { Button, takeFocus } from "./controls.tsx";

type Deletion = { id: number; what: string; restore: () => unknown };

/** An offer to take back the latest deletion, and the function that notes one. */
export function useUndo() {
  const [[latest, ...earlier], setDeletions] = useState<Deletion[]>([]);
  const note = (what: string, restore: () => unknown) =>
    setDeletions((all) => [{ id: all.length, what, restore }, ...all]);
  const offer = latest && (
    <div key={latest.id} className="banner undo">
      <p id={`deleted-${latest.id}`}>Deleted {latest.what}.</p>
      <Button
        ref={takeFocus}
        aria-describedby={`deleted-${latest.id}`}
        onClick={() => {
          latest.restore();
          setDeletions(earlier);
        }}
      >
        Undo
      </Button>
    </div>
  );
  return [offer, note] as const;
}
