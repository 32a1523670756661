import { Look, NO_ODDS } from "../../../../engine/generated/mines.ts";
import { seatColour } from "../../../../play/module.ts";
import type { Area, Cells } from "../../model.ts";
import { isFinished } from "../../neighbours.ts";
import type { Viewport } from "../camera.ts";
import { penFor } from "./canvas.ts";
import { drawOdds } from "./oddsSprites.ts";
import { Overview } from "./overview.ts";
import type { Palette } from "./palette.ts";
import { drawSprite } from "./sprites.ts";

/** Keeps a canvas the size of the view painted, redrawing only what has moved in or changed. */
export class Painter {
  readonly overview: Overview;
  private readonly pen: CanvasRenderingContext2D;
  /** Each look and each text of the odds at the present size, drawn when it is first needed. */
  private sprites: HTMLCanvasElement[] = [];
  private dimSprites: HTMLCanvasElement[] = [];
  private oddsSprites: Record<string, HTMLCanvasElement> = {};
  private shown: Viewport | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly cells: Cells,
    private readonly palette: Palette,
    private readonly dimsFinished: boolean,
  ) {
    this.pen = penFor(canvas);
    this.overview = new Overview(cells, palette);
  }

  show(viewport: Viewport): void {
    const { canvas, shown } = this;
    const { width, height } = viewport;
    if (width === 0) return;
    this.shown = viewport;
    if (shown?.cell !== viewport.cell)
      [this.sprites, this.dimSprites, this.oddsSprites] = [[], [], {}];
    canvas.style.width = `${width / devicePixelRatio}px`;
    canvas.style.height = `${height / devicePixelRatio}px`;
    if (shown?.cell !== viewport.cell || shown.width !== width || shown.height !== height) {
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      this.paint(0, 0, width, height);
      return;
    }
    const [across, down] = [shown.x - viewport.x, shown.y - viewport.y];
    if (across === 0 && down === 0) return;
    if (!viewport.detailed || Math.abs(across) >= width || Math.abs(down) >= height) {
      this.paint(0, 0, width, height);
      return;
    }
    this.pen.drawImage(canvas, across, down);
    if (across) this.paint(across > 0 ? 0 : width + across, 0, Math.abs(across), height);
    if (down) this.paint(0, down > 0 ? 0 : height + down, width, Math.abs(down));
  }

  repaintAll(): void {
    if (this.shown) this.paint(0, 0, this.shown.width, this.shown.height);
  }

  repaint(area: Area): void {
    this.overview.invalidate(area);
    if (!this.shown) return;
    const { cell, x, y } = this.shown;
    // A change may finish the numbers next to it.
    const rim = this.dimsFinished ? cell : 0;
    const [width, height] = [area.width * cell + 2 * rim, area.height * cell + 2 * rim];
    this.paint(area.col * cell - x - rim, area.row * cell - y - rim, width, height);
  }

  /** Paints every cell that touches a rectangle of the canvas. */
  private paint(left: number, top: number, width: number, height: number): void {
    const { pen, cells, shown, palette, oddsSprites } = this;
    if (!shown) return;
    const { cell, x, y } = shown;
    if (!shown.detailed) {
      pen.imageSmoothingEnabled = !Number.isInteger(cell) && cell < 2;
      pen.drawImage(this.overview.image, -x, -y, cells.width * cell, cells.height * cell);
      return;
    }
    const odds = cells.odds.get();
    const firstCol = Math.floor((x + Math.max(left, 0)) / cell);
    const endCol = Math.ceil((x + Math.min(left + width, shown.width)) / cell);
    const endRow = Math.ceil((y + Math.min(top + height, shown.height)) / cell);
    for (let row = Math.floor((y + Math.max(top, 0)) / cell); row < endRow; row++) {
      for (let col = firstCol; col < endCol; col++) {
        const index = row * cells.width + col;
        const look = cells.looks[index] ?? Look.COVERED;
        const dimmed = this.dimsFinished && isFinished(cells, [row, col]);
        const sprites = dimmed ? this.dimSprites : this.sprites;
        sprites[look] ??= drawSprite(look, cell, palette, dimmed);
        pen.drawImage(sprites[look], col * cell - x, row * cell - y);
        const owner = cells.owners?.[index];
        if (owner) {
          pen.fillStyle = seatColour(owner - 1);
          pen.fillRect((col + 0.56) * cell - x, (row + 0.56) * cell - y, cell * 0.28, cell * 0.24);
        }
        const percent = odds?.percents[index] ?? NO_ODDS;
        if (!odds || percent > 100 || look < Look.COVERED) continue;
        const text = `${odds.exact ? "" : "~"}${percent}`;
        oddsSprites[text] ??= drawOdds(percent, text, cell, palette);
        // A flag or Superman's mine stays in sight, with the odds in its corner.
        const side = look === Look.COVERED ? cell : Math.round(cell * 0.6);
        const [right, bottom] = [(col + 1) * cell - x, (row + 1) * cell - y];
        pen.drawImage(oddsSprites[text], right - side, bottom - side, side, side);
      }
    }
  }
}
