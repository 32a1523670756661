import { Look, NO_ODDS } from "../../../engine/generated/mines.ts";
import { seatColour } from "../../../play/module.ts";
import type { Area, Cells } from "../model.ts";
import type { Viewport } from "./camera.ts";
import { penFor } from "./canvas.ts";
import { OddsSprites } from "./oddsSprites.ts";
import { Overview } from "./overview.ts";
import type { Palette } from "./palette.ts";
import { Sprites } from "./sprites.ts";

/** Keeps a canvas the size of the view painted, redrawing only what has moved in or changed. */
export class Painter {
  readonly overview: Overview;
  private readonly pen: CanvasRenderingContext2D;
  private sprites: Sprites | undefined;
  private oddsSprites: OddsSprites | undefined;
  private shown: Viewport | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly cells: Cells,
    private readonly palette: Palette,
  ) {
    this.pen = penFor(canvas);
    this.overview = new Overview(cells, palette);
  }

  show(viewport: Viewport): void {
    const { canvas, shown } = this;
    const { width, height } = viewport;
    if (width === 0) return;
    this.shown = viewport;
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
    this.paint(area.col * cell - x, area.row * cell - y, area.width * cell, area.height * cell);
  }

  /** Paints every cell that touches a rectangle of the canvas. */
  private paint(left: number, top: number, width: number, height: number): void {
    const { pen, cells, shown } = this;
    if (!shown) return;
    const { cell, x, y } = shown;
    if (!shown.detailed) {
      pen.imageSmoothingEnabled = !Number.isInteger(cell) && cell < 2;
      pen.drawImage(this.overview.image, -x, -y, cells.width * cell, cells.height * cell);
      return;
    }
    if (this.sprites?.size !== cell) this.sprites = new Sprites(cell, this.palette);
    const odds = cells.odds.get();
    const firstCol = Math.floor((x + Math.max(left, 0)) / cell);
    const endCol = Math.ceil((x + Math.min(left + width, shown.width)) / cell);
    const endRow = Math.ceil((y + Math.min(top + height, shown.height)) / cell);
    for (let row = Math.floor((y + Math.max(top, 0)) / cell); row < endRow; row++) {
      for (let col = firstCol; col < endCol; col++) {
        const index = row * cells.width + col;
        const look = cells.looks[index] ?? Look.COVERED;
        pen.drawImage(this.sprites.get(look), col * cell - x, row * cell - y);
        const owner = cells.owners?.[index];
        if (owner) {
          pen.fillStyle = seatColour(owner - 1);
          pen.fillRect((col + 0.56) * cell - x, (row + 0.56) * cell - y, cell * 0.28, cell * 0.24);
        }
        const percent = odds?.percents[index] ?? NO_ODDS;
        if (!odds || percent > 100 || look < Look.COVERED) continue;
        if (this.oddsSprites?.size !== cell) this.oddsSprites = new OddsSprites(cell, this.palette);
        // A flag or Superman's mine stays in sight, with the odds in its corner.
        const side = look === Look.COVERED ? cell : Math.round(cell * 0.6);
        const overlay = this.oddsSprites.get(percent, odds.exact);
        pen.drawImage(
          overlay,
          (col + 1) * cell - x - side,
          (row + 1) * cell - y - side,
          side,
          side,
        );
      }
    }
  }
}
