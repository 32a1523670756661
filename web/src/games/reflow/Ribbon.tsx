import { t } from "@lingui/core/macro";
import { GripVertical } from "lucide-react";
import type { CSSProperties, PointerEvent } from "react";
import { type Block, MAX_WIDTH, MIN_WIDTH, type Preview } from "../../engine/generated/reflow.ts";
import { clamp, range } from "../../lib/numbers.ts";
import { Shape } from "../../ui/Shape.tsx";
import { useSize } from "../../ui/useSize.ts";
import type { ReflowModel } from "./model.ts";
import { rowTexts, SYMBOLS } from "./speech.ts";

type RibbonProps = {
  model: ReflowModel;
  width: number;
  preview: Preview | undefined;
  onWidth: (width: number) => void;
};

const WIDTHS = range(MIN_WIDTH, MAX_WIDTH + 1);
const HANDLE = 36;
const SIDES = { least: 20, most: 76 };

/** The blocks, wrapped at a width, and the edge that drags to another. */
export function Ribbon({ model: { blocks, before }, width, preview, onWidth }: RibbonProps) {
  const [room, roomRef] = useSize();
  const sideAt = (columns: number, count = blocks.length) => {
    const across = (room.width - 2 * HANDLE) / MAX_WIDTH;
    const down = (room.height - 8) / Math.ceil(count / columns);
    return Math.floor(clamp(Math.min(across, down), SIDES.least, SIDES.most));
  };
  const spanAt = (columns: number) => columns * sideAt(columns);

  /** Where a block lies, measured from the top middle of the ribbon's area. */
  function spot(place: number, columns: number, count: number): CSSProperties {
    const side = sideAt(columns, count);
    const top = Math.max(4, (room.height - side * Math.ceil(count / columns)) / 2);
    const x = ((place % columns) - columns / 2) * side;
    const y = top + Math.floor(place / columns) * side;
    return { transform: `translate(${x}px, ${y}px) scale(${side / SIDES.most})` };
  }

  function drag(event: PointerEvent<HTMLElement>): void {
    const middle = event.currentTarget.parentElement?.getBoundingClientRect().x;
    if (!event.currentTarget.hasPointerCapture(event.pointerId) || middle === undefined) return;
    const edge = event.clientX - middle - HANDLE / 2;
    const miss = (columns: number) => Math.abs(spanAt(columns) / 2 - edge);
    onWidth(WIDTHS.reduce((best, other) => (miss(other) < miss(best) ? other : best)));
  }

  const fateOf = ({ id }: Block) => {
    if (preview?.popping.includes(id)) return "pops";
    return preview?.crumbling.includes(id) ? "crumbles" : "stays";
  };
  const places = new Map(blocks.map(({ id }, place) => [id, place]));
  const shown = before?.blocks ?? blocks;

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long ribbon scrolls, by keyboard too
    <section ref={roomRef} className="ribbon" aria-label={t`Ribbon`} tabIndex={0}>
      <div className="ribbon-middle" aria-hidden="true" data-closing={before?.width === width}>
        {room.width > 0 &&
          shown.map((block, formerPlace) => {
            const place = places.get(block.id);
            const style =
              place === undefined
                ? spot(formerPlace, before?.width ?? width, shown.length)
                : spot(place, width, blocks.length);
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
        {blocks.length > 0 && room.width > 0 && (
          <div
            className="ribbon-edge"
            style={{ translate: spanAt(width) / 2, width: HANDLE, height: room.height }}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={drag}
          >
            <GripVertical />
          </div>
        )}
      </div>
      <ul className="unseen">
        {rowTexts(blocks, width, preview).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </section>
  );
}
