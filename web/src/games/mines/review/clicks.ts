import type { Entry } from "../../../engine/generated/core.ts";
import type { Fact } from "../../../engine/generated/mines.ts";
import type { Mark } from "../board/marks.ts";

/** More marks than this would slow a replay down. An expert game has about 250 clicks. */
const MOST_MARKED = 500;

export const clicksIn = (entries: Entry[]) =>
  entries.map(({ fact }) => (fact as Fact).move).filter((move) => "cell" in move);

/** Marks each click by its kind, and rings the latest. A wasted click counts on the next one. */
export function clickMarks(entries: Entry[]): Mark[] {
  const marks = clicksIn(entries.slice(-MOST_MARKED)).map(
    ({ kind, cell, idle }): Mark => ({
      cell,
      kind: `click-${kind}`,
      label: idle ? `+${idle}` : undefined,
    }),
  );
  const latest = marks.at(-1);
  return latest ? [...marks, { cell: latest.cell, kind: "latest" }] : [];
}
