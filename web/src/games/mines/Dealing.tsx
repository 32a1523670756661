import type { Size } from "../../engine/generated/mines.ts";
import { useStore } from "../../lib/store.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { counted } from "../../ui/words.ts";
import type { AskedGame } from "./sizes.ts";
import { table } from "./table.ts";

/** The search for a no-guess board, while it lasts. */
export function Dealing() {
  const progress = useStore(table.progress);
  if (progress === null) return null;
  return (
    <div className="dealing">
      <progress aria-label="Making a no-guess board" value={progress} />
      <Button onClick={() => table.cancel()}>Cancel</Button>
    </div>
  );
}

type NoBoardProps = { size: Size; onStart: (game: AskedGame) => void; onClose: () => void };

export function NoBoardDialog({ size, onStart, onClose }: NoBoardProps) {
  const fewer = Math.floor(Math.min(size.mines * 0.75, size.width * size.height * 0.25));
  const start = (mines: number, no_guess: boolean) => () => {
    onClose();
    onStart({ ...size, mines, no_guess });
  };
  return (
    <Dialog title="No no-guess board was found" onClose={onClose}>
      <p>
        With {counted(size.mines, "mine")} in {size.width}×{size.height} cells, every board that was
        tried from that cell needed a guess.
      </p>
      <div className="cluster">
        {fewer > 0 && (
          <Button primary onClick={start(fewer, true)}>
            Try {counted(fewer, "mine")}
          </Button>
        )}
        <Button onClick={start(size.mines, false)}>Play an ordinary board</Button>
      </div>
    </Dialog>
  );
}
