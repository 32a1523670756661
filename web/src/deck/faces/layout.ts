// Shapes the cards and the grid to the words and the space. All cards of a table are one size.
import { range } from "../../lib/numbers.ts";
import type { Size } from "../../ui/page/useSize.ts";
import { heightOf, largestFontSize, type Measured, widestWord } from "./typesetting.ts";

/** `fontSize` is the size, in pixels, at which every text fits. If it `breaks`, some word does not. */
export type Layout = Size & { columns: number; gap: number; fontSize: number; breaks?: boolean };

const SMALLEST_SIDE = 44;
/** A wide card is still easy to tap when it is lower than a square one may be. */
const LOWEST = 34;
const LARGEST_SIDE = 360;

/** Layouts are compared by font size alone until they reach this. */
const READABLE_FONT = 14;
/** A table scrolls rather than go below this. */
const SMALL_FONT = 11;
/** A word is broken rather than go below this. */
const SMALLEST_FONT = 8;
/** Short texts grow by this much. It is under 1.5, to allow for a text that was misjudged. */
const GROWTH = 1.3;

const MM = 96 / 25.4;
const SHEET = { width: 180 * MM, cardHeight: 49 * MM, columns: [4, 3, 2, 1], fontSize: 16 };

const shortSide = ({ width, height }: Size) => Math.min(width, height);
const fontSizeCap = (card: Size) => Math.min(0.45 * shortSide(card), 120);
const share = (length: number, parts: number, gap: number) =>
  Math.floor((length + gap) / parts - gap);

/** The part of a card that its text may fill. */
export const textBox = ({ width, height }: Size): Size => ({
  width: width * 0.94 - 6,
  height: height * 0.94 - 4,
});

const fontSizeFor = (card: Size, texts: Measured[]) =>
  largestFontSize(texts, textBox(card), fontSizeCap(card));

/** The font size of one card's text. It is worked out only once the face can be seen. */
export function fontSizeOf(text: Measured, layout: Layout): number {
  // Where long words shrink in order to stay whole, short ones may not grow as well.
  const most = layout.breaks ? layout.fontSize : GROWTH * layout.fontSize;
  const whole = largestFontSize([text], textBox(layout), Math.min(most, fontSizeCap(layout)));
  return whole >= SMALLEST_FONT ? whole : Math.min(layout.fontSize, SMALL_FONT);
}

/** Lays out a table for these texts, and scrolls it only if they cannot be read otherwise. */
export function layOut(cards: number, space: Size, texts: Measured[]): Layout {
  const gap = shortSide(space) < 420 || cards > 40 ? 6 : 12;
  // A layout whose last row is not full is marked down, and more so when there are few cards.
  const ragged = cards > 30 ? 0.8 : 0.5;
  const readable = ({ fontSize }: Layout) => Math.min(fontSize, READABLE_FONT);
  const merit = (layout: Layout) =>
    layout.fontSize ** 2 * shortSide(layout) * (cards % layout.columns ? ragged : 1);
  const [best] = range(1, cards + 1)
    .map((columns) => {
      const across = share(space.width, columns, gap);
      const down = share(space.height, Math.ceil(cards / columns), gap);
      return { ...cardWithin({ width: across, height: down }, texts), columns, gap };
    })
    .filter((layout) => layout.fontSize >= SMALL_FONT && isEasyToTap(layout))
    .sort((a, b) => readable(b) - readable(a) || merit(b) - merit(a));
  return best ?? scrolling(cards, space, texts, gap);
}

const isEasyToTap = ({ width, height }: Size) =>
  width >= SMALLEST_SIDE && height >= (width >= 1.5 * SMALLEST_SIDE ? LOWEST : SMALLEST_SIDE);

/** A card is nearly square, unless its words gain from the whole cell. */
function cardWithin(cell: Size, texts: Measured[]): Size & { fontSize: number } {
  const height = Math.floor(Math.min(cell.height, cell.width * 1.3, LARGEST_SIDE));
  const square = { width: Math.floor(Math.min(cell.width, height * 1.1)), height };
  const wide = { width: Math.min(cell.width, height * 8), height };
  const fontSize = fontSizeFor(wide, texts);
  return { ...(fontSizeFor(square, texts) >= fontSize ? square : wide), fontSize };
}

/** The shortest table that is as wide as the space, and keeps its words whole if any does. */
function scrolling(cards: number, space: Size, texts: Measured[], gap: number): Layout {
  const widest = widestWord(texts);
  const most = Math.max(1, Math.min(cards, Math.floor(space.width / (SMALLEST_SIDE + 16))));
  const layouts = range(1, most + 1).map((columns) => {
    const width = Math.max(SMALLEST_SIDE, share(space.width, columns, gap));
    const line = textBox({ width, height: 0 }).width;
    const whole = Math.min(READABLE_FONT, Math.floor((2 * line) / widest) / 2);
    const fontSize = whole >= SMALLEST_FONT ? whole : SMALL_FONT;
    const least = texts.length ? SMALLEST_SIDE : width;
    return {
      columns,
      gap,
      width,
      height: heightFor(texts, fontSize, line, least),
      fontSize,
      whole,
    };
  });
  const length = ({ columns, height }: Layout) => Math.ceil(cards / columns) * (height + gap);
  layouts.sort((a, b) => b.whole - a.whole || length(a) - length(b));
  const { whole, ...best } = layouts[0] as (typeof layouts)[0];
  return {
    ...best,
    fontSize: Math.max(best.fontSize, fontSizeFor(best, texts)),
    breaks: whole < SMALLEST_FONT,
  };
}

/** The height of a card that holds the tallest text, by undoing `textBox`. */
const heightFor = (texts: Measured[], fontSize: number, line: number, least: number) =>
  texts.reduce(
    (tallest, text) => Math.max(tallest, Math.ceil((heightOf(text, fontSize, line) + 4) / 0.94)),
    least,
  );

/** Cards to print: as many across as leave the type easy to read. */
export function layOutSheet(texts: Measured[]): Layout {
  const layouts = SHEET.columns.map((columns) => {
    const card = { width: SHEET.width / columns, height: SHEET.cardHeight };
    return { ...card, columns, gap: 0, fontSize: fontSizeFor(card, texts) };
  });
  const best =
    layouts.find(({ fontSize }) => fontSize >= SHEET.fontSize) ?? (layouts.at(-1) as Layout);
  if (best.fontSize >= SMALLEST_FONT) return best;
  const height = heightFor(texts, SMALL_FONT, textBox(best).width, best.height);
  return { ...best, height, fontSize: SMALL_FONT, breaks: true };
}
