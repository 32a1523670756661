import { t } from "@lingui/core/macro";
import {
  type CSSProperties,
  type PointerEvent,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { Block } from "../../engine/generated/reflow.ts";
import { range } from "../../lib/numbers.ts";
import { Shape } from "../../ui/page/Shape.tsx";
import { prefersStillness } from "../../ui/page/theme.ts";
import { useSize } from "../../ui/page/useSize.ts";
import { slideFrames, slideTiming } from "./closing.ts";
import { fold, SIDES } from "./folding.ts";
import type { ReflowModel } from "./model.ts";
import { Rosette } from "./Rosette.tsx";
import { rowTexts, SYMBOLS } from "./speech.ts";
import type { Play } from "./usePlay.ts";

/** A drag of this many pixels adds a column. */
const DRAG_STEP = 36;
/** The ring of a block that would pop keeps this many pixels, however small the block is drawn. */
const LEAST_RING = 2.25;

/** The blocks, wrapped at a width. Dragging them sideways wraps them at another. */
export function Ribbon({ model, play }: { model: ReflowModel; play: Play }) {
  const { blocks, width, preview } = play;
  const isAhead = play.heldWidth !== undefined;
  const before = isAhead ? null : model.before;
  const [space, spaceRef] = useSize();
  const places = new Map(blocks.map(({ id }, place) => [id, place]));
  const shown = before?.blocks ?? blocks;
  const { side, rows, strips, height, corner } = fold(blocks.length, width, space);

  /** Where a block lies, when a share of the closing up is `done`. */
  function transformAt(column: number, row: number, columns: number, done: number): string {
    const [from, to] = [fold(shown.length, columns, space), fold(blocks.length, columns, space)];
    const [start, end] = [from.corner(column, row), to.corner(column, row)];
    const blend = (first: number, last: number) => first + done * (last - first);
    const scale = blend(from.side, to.side) / SIDES.most;
    return `translate(${blend(start.x, end.x)}px, ${blend(start.y, end.y)}px) scale(${scale})`;
  }
  const spot = (place: number, columns: number, done: number) => ({
    transform: transformAt(place % columns, Math.floor(place / columns), columns, done),
  });

  const sheet = useRef<HTMLDivElement>(null);
  const closing = before?.width === width ? before : null;
  const closeUp = useEffectEvent(() =>
    shown.flatMap(({ id }, from) => {
      const to = places.get(id);
      if (to === undefined) return [];
      const frames = slideFrames(from, to, width, (column, row, done) =>
        transformAt(column, row, width, done),
      );
      const timing = slideTiming(shown.length - blocks.length);
      return sheet.current?.children[from]?.animate(frames, timing) ?? [];
    }),
  );
  // Coming back to the width of the last pop does not play it again.
  const [played, setPlayed] = useState<typeof before>(null);
  if (model.before && !closing && played !== model.before) setPlayed(model.before);
  const isClosing = closing !== null && played !== closing;
  useLayoutEffect(() => {
    const slides = isClosing && before && !prefersStillness() ? closeUp() : [];
    return () => {
      for (const slide of slides) slide.cancel();
    };
  }, [isClosing, before]);

  const grip = useRef({ x: 0, width });
  function take(event: PointerEvent): void {
    grip.current = { x: event.clientX, width };
    event.currentTarget.setPointerCapture(event.pointerId);
  }
  function drag({ currentTarget, pointerId, clientX }: PointerEvent): void {
    if (currentTarget.hasPointerCapture(pointerId))
      play.setWidth(grip.current.width + Math.trunc((clientX - grip.current.x) / DRAG_STEP));
  }

  const fateOf = ({ id }: Block) => {
    if (preview?.popping.includes(id)) return "pops";
    return preview?.crumbling.includes(id) ? "crumbles" : "stays";
  };

  return (
    <section
      ref={spaceRef}
      className="ribbon"
      dir="ltr"
      aria-label={isAhead ? t`After this move` : t`Ribbon`}
      data-ahead={isAhead}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is the board, which takes the keys
      tabIndex={0}
    >
      {strips > 1 &&
        range(0, strips).map((strip) => {
          const { x, y } = corner(0, strip * rows);
          const style = { left: x, top: y, width: width * side, height: rows * side };
          return <div key={strip} className="ribbon-strip" style={style} />;
        })}
      <div
        ref={sheet}
        className="ribbon-sheet"
        style={
          {
            height,
            "--ring": `${Math.max(4, (LEAST_RING * SIDES.most) / side)}px`,
          } as CSSProperties
        }
        aria-hidden="true"
        data-closing={isClosing}
        onPointerDown={take}
        onPointerMove={drag}
      >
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
      </div>
      {model.standing.status === "won" && <Rosette standing={model.standing} />}
      <ul className="unseen">
        {rowTexts(blocks, width, preview?.popping ?? []).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </section>
  );
}
