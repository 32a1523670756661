import type { Cell } from "../../../engine/generated/mines.ts";
import { clamp } from "../../../lib/numbers.ts";
import { Preference } from "../../../lib/preference.ts";
import { Signal, Store } from "../../../lib/store.ts";
import type { Overview } from "./drawing/overview.ts";
import {
  type ChosenSize,
  DETAIL_FROM,
  fittingCell,
  LARGEST,
  rememberedCell,
  sharpCell,
  startingCell,
} from "./zoom.ts";

export type Point = { x: number; y: number };

/** The part of the board in view and a cell's side, in device pixels. `detailed` shows digits. */
export type Viewport = Point & { cell: number; width: number; height: number; detailed: boolean };

type Parts = { scroller: HTMLElement; sheet: HTMLElement };

const ZOOM_STEP = 1.3;
/** The board's frame is drawn outside it. */
const FRAME = 8;

const chosenSize = new Preference<ChosenSize | null>(
  "mines-cell-size",
  null,
  (value) => value === null || Number.isFinite((value as ChosenSize | undefined)?.cell),
);

export const forgetCellSize = () => chosenSize.get() && chosenSize.set(null);

/**
 * Decides how large the cells are and which are in view. The browser does the scrolling, of a
 * sheet as large as the board, so wheels, trackpads and assistive technology work as they should.
 */
export class Camera {
  readonly moves = new Signal();
  /** The cell in the middle of a view that has been brought back. */
  readonly returns = new Signal<Cell>();
  /** The small picture of this camera's board, which its painter shares with the minimap. */
  readonly overview = new Store<Overview | null>(null);
  columns = 1;
  rows = 1;
  private parts: Parts | undefined;
  private spaceElement: HTMLElement | undefined;
  private space = { width: 0, height: 0 };
  private turned = false;
  /** Names the board's size and the screen's width. A zoom holds for as long as they do. */
  private situation = "";
  private remembered: ChosenSize | null = null;
  /** The cells are not of the size at which this board would start. */
  private isZoomed = false;
  private zoom: number | "auto" | "fit" = "auto";
  private cell = 1;
  private remainder: Point = { x: 0, y: 0 };
  private window = { width: 0, height: 0 };

  private readonly chosenSize: Pick<typeof chosenSize, "get" | "set">;

  constructor({ remembersSize = true } = {}) {
    this.chosenSize = remembersSize ? chosenSize : new Store<ChosenSize | null>(null);
  }

  /** A ref for the element whose size the board may take. */
  readonly watchSpace = (space: HTMLElement | null) => {
    if (!space) return;
    this.spaceElement = space;
    const measure = () => this.layOut();
    const observer = new ResizeObserver(measure);
    observer.observe(space);
    // A move to another display changes the pixel ratio, and no size.
    let ratio: MediaQueryList;
    const watchRatio = () => {
      ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      ratio.addEventListener("change", watchRatio, { once: true });
      measure();
    };
    watchRatio();
    return () => {
      observer.disconnect();
      ratio.removeEventListener("change", watchRatio);
    };
  };

  /** Shows a board. One of a new size is seen from its corner, and a turned one keeps its middle. */
  show(parts: Parts, columns: number, rows: number, turned: boolean): void {
    const [row, col] = this.middle;
    const turning = turned !== this.turned && columns === this.rows && rows === this.columns;
    if (columns !== this.columns || rows !== this.rows) parts.scroller.scrollTo(0, 0);
    Object.assign(this, { parts, columns, rows, turned });
    this.layOut();
    if (turning) this.centreOn(col, row);
  }

  get viewport(): Viewport {
    const { scrollLeft = 0, scrollTop = 0 } = this.parts?.scroller ?? {};
    const { cell, window } = this;
    return {
      ...window,
      cell,
      x: clamp(Math.round(scrollLeft * devicePixelRatio), 0, this.columns * cell - window.width),
      y: clamp(Math.round(scrollTop * devicePixelRatio), 0, this.rows * cell - window.height),
      detailed: this.cellSize >= DETAIL_FROM,
    };
  }

  /** The middle of the view, as a row and a column with their fractions. */
  get middle(): Cell {
    const { x, y, width, height, cell } = this.viewport;
    return [(y + height / 2) / cell, (x + width / 2) / cell];
  }

  /** A cell's side in CSS pixels. */
  get cellSize(): number {
    return this.cell / devicePixelRatio;
  }

  readonly overflows = (): boolean =>
    this.columns * this.cell > this.window.width + 1 ||
    this.rows * this.cell > this.window.height + 1;

  /** Whether the board is too large for its space, or has been zoomed. */
  readonly needsNavigator = (): boolean => this.isZoomed || this.overflows();

  readonly zoomIn = () => this.zoomBy(ZOOM_STEP);
  readonly zoomOut = () => this.zoomBy(1 / ZOOM_STEP);
  readonly fit = () => {
    this.zoom = "fit";
    this.chosenSize.set(null);
    this.layOut();
  };

  /** Zooms about a point of the screen, or else the middle of the view. */
  zoomBy(factor: number, about?: Point): void {
    const box = this.parts?.scroller.getBoundingClientRect();
    if (!box) return;
    const point = about ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const held = this.placeAt(point);
    // The unrounded size is kept, or a slow pinch would never get past the rounding.
    const before = typeof this.zoom === "number" ? this.zoom : this.cellSize;
    this.zoom = clamp(before * factor, Math.min(this.fitting(), DETAIL_FROM * 2), LARGEST);
    this.resize();
    this.chosenSize.set({ cell: this.zoom, scrolledOn: this.overflows() ? this.situation : null });
    const slipped = this.placeAt(point);
    this.panBy((held.x - slipped.x) * this.cellSize, (held.y - slipped.y) * this.cellSize);
  }

  panBy(x: number, y: number): void {
    if (!this.parts) return;
    const { scroller } = this.parts;
    const left = scroller.scrollLeft + this.remainder.x + x;
    const top = scroller.scrollTop + this.remainder.y + y;
    scroller.scrollTo(left, top);
    // The browser scrolls by whole pixels; the fraction is carried over so the board follows the finger.
    const rest = (missed: number) => (Math.abs(missed) < 1 ? missed : 0);
    this.remainder = { x: rest(left - scroller.scrollLeft), y: rest(top - scroller.scrollTop) };
    this.moves.emit();
  }

  /** Centres the view on a place given in cells. */
  centreOn(row: number, col: number): void {
    const { width, height } = this.window;
    const left = (col * this.cell - width / 2) / devicePixelRatio;
    this.parts?.scroller.scrollTo(left, (row * this.cell - height / 2) / devicePixelRatio);
  }

  returnTo([row, col]: Cell): void {
    this.centreOn(row, col);
    this.returns.emit([Math.floor(row), Math.floor(col)]);
  }

  /** Centres the view on a cell, unless all of it can be seen already. */
  bringIntoView([row, col]: Cell): void {
    if (!this.shows([row, col])) this.centreOn(row + 0.5, col + 0.5);
  }

  /** Scrolls just far enough to show a cell and its neighbours. */
  reveal([row, col]: Cell): void {
    const { x, y, width, height, cell } = this.viewport;
    const needed = (index: number, start: number, length: number) =>
      (clamp(start, (index + 2) * cell - length, (index - 1) * cell) - start) / devicePixelRatio;
    this.panBy(needed(col, x, width), needed(row, y, height));
  }

  /** Whether all of a cell is in view. */
  shows([row, col]: Cell): boolean {
    const { x, y, width, height, cell } = this.viewport;
    const within = (index: number, start: number, length: number) =>
      index * cell >= start - 1 && (index + 1) * cell <= start + length + 1;
    return within(col, x, width) && within(row, y, height);
  }

  /** The cell under a point of the screen, if there is one. */
  cellAt(point: Point): Cell | null {
    const { x, y } = this.placeAt(point);
    const inside = x >= 0 && y >= 0 && x < this.columns && y < this.rows;
    return inside ? [Math.floor(y), Math.floor(x)] : null;
  }

  private placeAt({ x, y }: Point): Point {
    const { left = 0, top = 0 } = this.parts?.sheet.getBoundingClientRect() ?? {};
    return { x: (x - left) / this.cellSize, y: (y - top) / this.cellSize };
  }

  private fitting(): number {
    return fittingCell(this.space, this.columns, this.rows);
  }

  private layOut(): void {
    const { clientWidth = 0, clientHeight = 0 } = this.spaceElement ?? {};
    this.space = { width: clientWidth - FRAME, height: clientHeight - FRAME };
    const situation = `${this.columns}x${this.rows} in ${document.documentElement.clientWidth}`;
    if (situation !== this.situation) {
      Object.assign(this, { situation, zoom: "auto", remembered: this.chosenSize.get() });
    }
    this.resize();
    this.moves.emit();
  }

  private resize(): void {
    if (!this.parts || this.space.width <= 0 || this.space.height <= 0) return;
    const ratio = devicePixelRatio;
    const coarse = matchMedia("(pointer: coarse)").matches;
    const { space, columns, rows, zoom, remembered } = this;
    const usual = startingCell(space, columns, rows, coarse);
    const largestWhole = fittingCell(space, columns, rows, LARGEST);
    const wanted = {
      auto: remembered ? rememberedCell(remembered, this.situation, largestWhole, coarse) : usual,
      fit: this.fitting(),
    };
    this.cell = sharpCell(typeof zoom === "number" ? zoom : wanted[zoom], ratio);
    this.isZoomed = typeof zoom === "number" || this.cell !== sharpCell(usual, ratio);
    const whole = { width: this.columns * this.cell, height: this.rows * this.cell };
    for (const side of ["width", "height"] as const) {
      this.window[side] = Math.max(1, Math.floor(Math.min(whole[side], this.space[side] * ratio)));
      this.parts.sheet.style[side] = `${whole[side] / ratio}px`;
      this.parts.scroller.style[side] = `${this.window[side] / ratio}px`;
    }
  }
}
