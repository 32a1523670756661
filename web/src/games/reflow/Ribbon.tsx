import { t } from "@lingui/core/macro";
import { GripVertical } from "lucide-react";
import { type PointerEvent, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { type Block, MAX_WIDTH, MIN_WIDTH, type Preview } from "../../engine/generated/reflow.ts";
import { clamp, range } from "../../lib/numbers.ts";
import { Shape } from "../../ui/page/Shape.tsx";
import { prefersStillness } from "../../ui/page/theme.ts";
import { useSize } from "../../ui/page/useSize.ts";
import { slideFrames, slideTiming } from "./closing.ts";
import type { ReflowModel } from "./model.ts";
import { rowTexts, SYMBOLS } from "./speech.ts";

type RibbonProps = {
  model: ReflowModel;
  width: number;
  preview: Preview | undefined;
  onWidth: (width: number) => void;
};

const WIDTHS = range(MIN_WIDTH, MAX_WIDTH + 1);
const HANDLE = 28;
const SIDES = { least: 6, most: 76 };

/** The blocks, wrapped at a width, and the edge that drags to another. */
export function Ribbon({ model: { blocks, before }, width, preview, onWidth }: RibbonProps) {
  const [space, spaceRef] = useSize();
  const places = new Map(blocks.map(({ id }, place) => [id, place]));
  const shown = before?.blocks ?? blocks;
  /** A block's side in pixels, when `count` blocks are wrapped at this many columns. */
  const sideAt = (columns: number, count = blocks.length) => {
    const across = (space.width - HANDLE - 4) / MAX_WIDTH;
    const down = (space.height - 8) / Math.ceil(count / columns);
    return Math.floor(clamp(Math.min(across, down), SIDES.least, SIDES.most));
  };
  const spanAt = (columns: number) => columns * sideAt(columns);

  /** Where a block lies, measured from the top middle of the ribbon's area. */
  function transformAt(column: number, row: number, columns: number, done: number): string {
    const blend = (measure: (count: number) => number) =>
      (1 - done) * measure(shown.length) + done * measure(blocks.length);
    const side = blend((count) => sideAt(columns, count));
    const top = blend(
      (count) => space.height - sideAt(columns, count) * Math.ceil(count / columns),
    );
    const [x, y] = [(column - columns / 2) * side, top / 2 + row * side];
    return `translate(${x}px, ${y}px) scale(${side / SIDES.most})`;
  }
  const spot = (place: number, columns: number, done: number) => ({
    transform: transformAt(place % columns, Math.floor(place / columns), columns, done),
  });

  const middle = useRef<HTMLDivElement>(null);
  const closing = before?.width === width ? before : null;
  const closeUp = useEffectEvent(() =>
    shown.flatMap(({ id }, from) => {
      const to = places.get(id);
      if (to === undefined) return [];
      const frames = slideFrames(from, to, width, (column, row, done) =>
        transformAt(column, row, width, done),
      );
      const timing = slideTiming(shown.length - blocks.length);
      return middle.current?.children[from]?.animate(frames, timing) ?? [];
    }),
  );
  // Coming back to the width of the last pop does not play it again.
  const [played, setPlayed] = useState<typeof before>(null);
  if (before && !closing && played !== before) setPlayed(before);
  const isClosing = closing !== null && played !== closing;
  useLayoutEffect(() => {
    const slides = isClosing && before && !prefersStillness() ? closeUp() : [];
    return () => {
      for (const slide of slides) slide.cancel();
    };
  }, [isClosing, before]);

  function drag(event: PointerEvent<HTMLElement>): void {
    const centre = event.currentTarget.parentElement?.getBoundingClientRect().x;
    if (!event.currentTarget.hasPointerCapture(event.pointerId) || centre === undefined) return;
    const edge = event.clientX - centre - HANDLE / 2;
    const miss = (columns: number) => Math.abs(spanAt(columns) / 2 - edge);
    onWidth(WIDTHS.reduce((best, other) => (miss(other) < miss(best) ? other : best)));
  }

  const fateOf = ({ id }: Block) => {
    if (preview?.popping.includes(id)) return "pops";
    return preview?.crumbling.includes(id) ? "crumbles" : "stays";
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it is the board, which takes the keys
    <section ref={spaceRef} className="ribbon" dir="ltr" aria-label={t`Ribbon`} tabIndex={0}>
      <div ref={middle} className="ribbon-middle" aria-hidden="true" data-closing={isClosing}>
        {space.width > 0 &&
          shown.map((block, formerPlace) => {
            const place = places.get(block.id);
            const style =
              place === undefined
                ? spot(formerPlace, before?.width ?? width, 0)
                : spot(place, width, 1);
            return (
              <div key={block.id} className="ribbon-place" style={style}>
                <div
                  className="ribbon-block"
                  data-colour={block.colour}
                  data-fate={place === undefined ? "gone" : fateOf(block)}
                >
                  <Shape name={`solid ${SYMBOLS[block.colour]}`} />
                </div>
              </div>
            );
          })}
        {blocks.length > 0 && space.width > 0 && (
          <div
            className="ribbon-edge"
            style={{ translate: spanAt(width) / 2, width: HANDLE, height: space.height }}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={drag}
          >
            <GripVertical />
          </div>
        )}
      </div>
      <ul className="unseen">
        {rowTexts(blocks, width, preview?.popping ?? []).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </section>
  );
}
