import { memo, useLayoutEffect, useRef } from "react";
import { range } from "../../lib/numbers.ts";
import { brick as drawBrick } from "./brick.tsx";
import { findRuns, type RunPart } from "./legolize.ts";

export type Marks = { perLine: number; inRuns: number };

type WallProps = { blocks: string; onMarked: (marks: Marks) => void };

/** A long wall is built in sections, so that a resize lays out only those in sight. */
const SECTION = 400;

/** Counts by where the browser has really put the blocks, which holds at any zoom. */
function countFirstLine(bricks: HTMLElement[]): number {
  const top = bricks[0]?.offsetTop;
  const wrapped = bricks.findIndex((brick) => brick.offsetTop !== top);
  return wrapped < 0 ? bricks.length : wrapped;
}

/** Zoomed, a block is a fraction short of 64 px, and over hundreds of lines that adds up. */
function drawnSide(brick: HTMLElement | undefined): number {
  return (brick?.getBoundingClientRect().width ?? 0) / (brick?.currentCSSZoom ?? 1);
}

/** Makes a section go on from the middle of the line where the one before it stopped. */
function join(section: HTMLElement, blocksBefore: number, perLine: number, side: number): void {
  const taken = blocksBefore % perLine;
  section.style.marginTop = `${taken ? -side : 0}px`;
  section.style.height = `${side * Math.ceil((taken + section.childElementCount) / perLine)}px`;
  section.style.setProperty("--taken", `${side * taken}px`);
}

/** Step 3's floats. React draws them once; the marks are set directly, only where they change. */
export const Wall = memo(function Wall({ blocks, onMarked }: WallProps) {
  const wall = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [first, ...later] = [...(wall.current?.children ?? [])] as HTMLElement[];
    if (!first) return;
    const bricks = [first, ...later].flatMap((section) => [...section.children] as HTMLElement[]);
    let marked: (RunPart | null)[] = [];
    function mark(): void {
      const perLine = countFirstLine(bricks);
      const side = drawnSide(bricks[0]);
      for (const [at, section] of later.entries()) join(section, (at + 1) * SECTION, perLine, side);
      const parts = findRuns([...blocks], perLine);
      parts.forEach((part, place) => {
        const brick = bricks[place];
        if (!brick || part === marked[place]) return;
        brick.className = part ? `brick special run-${part}` : "brick";
        brick.role = part && "mark";
      });
      marked = parts;
      onMarked({ perLine, inRuns: parts.filter(Boolean).length });
    }
    mark();
    // An observer is told after the layout and before the paint, so no frame shows stale marks.
    const observer = new ResizeObserver(mark);
    observer.observe(first);
    return () => observer.disconnect();
  }, [blocks, onMarked]);

  return (
    <div ref={wall} className="wall" dir="ltr">
      {range(0, Math.ceil(blocks.length / SECTION)).map((section) => (
        <div key={section}>
          {[...blocks.slice(section * SECTION, (section + 1) * SECTION)].map(drawBrick)}
        </div>
      ))}
    </div>
  );
});
