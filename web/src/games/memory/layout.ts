import { range } from "../../lib/numbers.ts";
import type { Size } from "../../ui/useSize.ts";

type Layout = { columns: number; width: number; height: number; gap: number };

const SMALLEST = 44;
const LARGEST = 170;

/** Picks the columns that give the largest cards. Cards that would be too small scroll instead. */
export function layOut(cards: number, room: Size): Layout {
  const gap = Math.min(room.width, room.height) < 420 || cards > 40 ? 6 : 12;
  // A layout whose last row is not full is marked down, and more so when there are few cards.
  const raggedPenalty = cards > 30 ? 0.93 : 0.8;
  const share = (length: number, parts: number) => Math.floor((length + gap) / parts - gap);
  const layouts = range(2, cards + 1).map((columns) => {
    const across = share(room.width, columns);
    const down = share(room.height, Math.ceil(cards / columns));
    const height = Math.min(down, across * 1.3, LARGEST * 1.2);
    const width = Math.min(across, height * 1.1, LARGEST);
    const score = Math.min(width, height) * (cards % columns ? raggedPenalty : 1);
    return { columns, width, height, gap, score };
  });
  const fitting = layouts.filter(({ width, height }) => Math.min(width, height) >= SMALLEST);
  const [best] = fitting.sort((a, b) => b.score - a.score);
  if (best) return best;
  const columns = Math.max(2, Math.floor(room.width / (SMALLEST + 16)));
  const width = Math.max(SMALLEST, share(room.width, columns));
  return { columns, width, height: width, gap };
}
