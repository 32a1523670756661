import { memo, useLayoutEffect, useRef } from "react";
import { findRuns } from "./legolize.ts";

export type Marks = { perLine: number; inRuns: number };

type WallProps = { blocks: string; onMarked: (marks: Marks) => void };

/** Counts by where the browser has really put the blocks, which holds at any zoom. */
function countFirstLine(bricks: HTMLElement[]): number {
  const top = bricks[0]?.offsetTop;
  const wrapped = bricks.findIndex((brick) => brick.offsetTop !== top);
  return wrapped < 0 ? bricks.length : wrapped;
}

/** Step 3's floats. React draws them once; the marks are set directly, only where they change. */
export const Wall = memo(function Wall({ blocks, onMarked }: WallProps) {
  const wall = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!wall.current) return;
    const bricks = [...wall.current.children] as HTMLElement[];
    let marked: boolean[] = [];
    function mark(): void {
      const perLine = countFirstLine(bricks);
      const inRun = findRuns([...blocks], perLine);
      inRun.forEach((special, place) => {
        if (special !== marked[place]) bricks[place]?.classList.toggle("special", special);
      });
      marked = inRun;
      onMarked({ perLine, inRuns: inRun.filter(Boolean).length });
    }
    mark();
    // An observer is told after the layout and before the paint, so no frame shows stale marks.
    const observer = new ResizeObserver(mark);
    observer.observe(wall.current);
    return () => observer.disconnect();
  }, [blocks, onMarked]);

  return (
    <div ref={wall} className="wall">
      {[...blocks].map((letter, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a block is nothing but its place
        <div key={place} className={`brick class-${letter}`} data-block={letter}>
          {letter}
        </div>
      ))}
    </div>
  );
});
