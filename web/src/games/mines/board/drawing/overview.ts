import { Look } from "../../../../engine/generated/mines.ts";
import type { Area, Cells } from "../../model.ts";
import { blankCanvas } from "./canvas.ts";
import type { Palette } from "./palette.ts";

/** The board at a pixel for each cell, for the minimap and for views from far away. */
export class Overview {
  private readonly pen: CanvasRenderingContext2D;
  private colours: Uint32Array | undefined;
  private stale: { top: number; bottom: number };

  constructor(
    private readonly cells: Cells,
    private readonly palette: Palette,
  ) {
    this.pen = blankCanvas(cells.width, cells.height);
    this.stale = { top: 0, bottom: cells.height };
  }

  invalidate({ row, height }: Area): void {
    const { top, bottom } = this.stale;
    this.stale = { top: Math.min(top, row), bottom: Math.max(bottom, row + height) };
  }

  /** The picture is brought up to date only when it is asked for. */
  get image(): HTMLCanvasElement {
    this.colours ??= pixelColours(this.palette);
    const { cells, colours, pen } = this;
    const { top, bottom } = this.stale;
    if (top < bottom) {
      const image = pen.createImageData(cells.width, bottom - top);
      const pixels = new Uint32Array(image.data.buffer);
      const looks = cells.looks.subarray(top * cells.width);
      for (let index = 0; index < pixels.length; index++) {
        pixels[index] = colours[looks[index] ?? 0] ?? 0;
      }
      pen.putImageData(image, 0, top);
      this.stale = { top: cells.height, bottom: 0 };
    }
    return pen.canvas;
  }
}

function pixelColours(palette: Palette): Uint32Array {
  const looks = Look.FLAGGED_MINE + 1;
  const pen = blankCanvas(looks, 1);
  const paint = (look: number, colour: string) => {
    pen.fillStyle = colour;
    pen.fillRect(look, 0, 1, 1);
  };
  for (let count = 0; count <= 8; count++) paint(count, palette.open);
  paint(Look.COVERED, palette.tile);
  paint(Look.FLAGGED, palette.flag);
  paint(Look.FLAGGED_MINE, palette.flag);
  paint(Look.MINE, palette.mine);
  paint(Look.COVERED_MINE, palette.ghost);
  paint(Look.EXPLODED, palette.blast);
  paint(Look.WRONG_FLAG, palette.wrong);
  pen.globalAlpha = 0.35;
  for (const [index, colour] of palette.digits.entries()) paint(index + 1, colour);
  return new Uint32Array(pen.getImageData(0, 0, looks, 1).data.buffer);
}
