import { useMemo, useState } from "react";
import { Look } from "../../engine/generated/mines.ts";
import { Cells } from "./model.ts";

const BEFORE_THE_LOSS: Record<number, number> = {
  [Look.MINE]: Look.COVERED,
  [Look.WRONG_FLAG]: Look.FLAGGED,
};

/**
 * A finger slips, and Undo is worth little once the mines have been seen. So on a touch screen a
 * loss is drawn without them. `showMines` is given for as long as they are withheld.
 */
export function useWithheldMines(cells: Cells, isLost: boolean) {
  const [shownOn, setShownOn] = useState<Cells>();
  const isWithheld = isLost && shownOn !== cells && matchMedia("(pointer: coarse)").matches;
  const drawn = useMemo(() => (isWithheld ? withoutMines(cells) : cells), [cells, isWithheld]);
  return { drawn, showMines: isWithheld ? () => setShownOn(cells) : undefined };
}

function withoutMines({ width, height, looks }: Cells): Cells {
  const copy = new Cells(width, height);
  copy.looks.set(looks.map((look) => BEFORE_THE_LOSS[look] ?? look));
  return copy;
}
