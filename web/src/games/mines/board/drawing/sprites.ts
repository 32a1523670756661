// The art for each look, drawn on a square of side 1.
import { Look } from "../../../../engine/generated/mines.ts";
import { blankCanvas } from "./canvas.ts";
import type { Palette } from "./palette.ts";

type Pen = CanvasRenderingContext2D;

const DIMMED = 0.35;
const COVERED: number[] = [Look.COVERED, Look.FLAGGED, Look.COVERED_MINE, Look.FLAGGED_MINE];

/** A look at a size in device pixels. A `dimmed` number is drawn faintly. */
export function drawSprite(
  look: number,
  size: number,
  palette: Palette,
  dimmed = false,
): HTMLCanvasElement {
  const pen = blankCanvas(size, size);
  drawGround(pen, size, palette, COVERED.includes(look), look === Look.EXPLODED);
  if (dimmed) pen.globalAlpha = DIMMED;
  if (look >= 1 && look <= 8) drawDigit(pen, size, look, palette);
  pen.scale(size, size);
  pen.lineCap = pen.lineJoin = "round";
  drawSymbol(pen, look, palette);
  return pen.canvas;
}

/** This draws in whole pixels, so that the edges are sharp. */
function drawGround(pen: Pen, size: number, palette: Palette, covered: boolean, blast: boolean) {
  const gap = Math.max(1, Math.round(size * (covered ? 0.06 : 0.035)));
  const start = Math.floor(gap / 2);
  const side = size - gap;
  const slab = (colour: string, height: number, radius: number) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(start, start, side, height, size * radius);
    pen.fill();
  };
  pen.fillStyle = palette.grout;
  pen.fillRect(0, 0, size, size);
  if (covered) {
    slab(palette.lip, side, 0.18);
    slab(palette.tile, side - Math.round(size * 0.07), 0.18);
  } else {
    slab(blast ? palette.blast : palette.open, side, 0.08);
  }
}

function drawDigit(pen: Pen, size: number, digit: number, palette: Palette) {
  pen.font = `750 ${Math.round(size * 0.64)}px ${palette.font}`;
  pen.textAlign = "center";
  pen.fillStyle = palette.digits[digit - 1] ?? palette.mine;
  const height = pen.measureText("1").actualBoundingBoxAscent;
  pen.fillText(`${digit}`, size / 2, Math.round((size + height) / 2));
}

function drawSymbol(pen: Pen, look: number, palette: Palette) {
  switch (look) {
    case Look.FLAGGED:
      return drawFlag(pen, palette.flag, palette.pole);
    case Look.MINE:
      return drawMine(pen, palette.mine, palette.open);
    case Look.EXPLODED:
      return drawMine(pen, palette.pole, palette.blast);
    case Look.COVERED_MINE:
      pen.translate(0, -0.03);
      return drawMine(pen, palette.ghost, palette.tile);
    case Look.FLAGGED_MINE:
      drawFlag(pen, palette.flag, palette.pole);
      pen.transform(0.5, 0, 0, 0.5, 0.44, 0.42);
      return drawMine(pen, palette.ghost, palette.tile);
    case Look.WRONG_FLAG:
      // The cross stands beside the flag, since on a small cell it would hide it.
      pen.translate(-0.13, -0.03);
      drawFlag(pen, palette.flag, palette.mine);
      return stroke(pen, "M.58 .53L.92 .87M.92 .53L.58 .87", palette.wrong, 0.12);
  }
}

function drawFlag(pen: Pen, cloth: string, pole: string) {
  const pennant = "M.36 .2L.76 .36L.36 .52Z";
  pen.fillStyle = cloth;
  pen.fill(new Path2D(pennant));
  stroke(pen, pennant, cloth, 0.05);
  stroke(pen, "M.34 .19V.74", pole, 0.075);
}

function drawMine(pen: Pen, body: string, glint: string) {
  stroke(pen, "M.5 .2V.8M.2 .5H.8M.29 .29L.71 .71M.71 .29L.29 .71", body, 0.075);
  drawDisc(pen, 0.5, 0.215, body);
  drawDisc(pen, 0.43, 0.05, glint);
}

function drawDisc(pen: Pen, centre: number, radius: number, colour: string) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(centre, centre, radius, 0, 2 * Math.PI);
  pen.fill();
}

function stroke(pen: Pen, path: string, colour: string, width: number) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}
