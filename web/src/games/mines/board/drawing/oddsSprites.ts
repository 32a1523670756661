import { MINE_PATH } from "../marks.ts";
import type { Palette } from "./palette.ts";

const TICK_PATH = "M4.5 12.3l5.5 5.9l9.5-12";

/** Lays a tick, a small mine or the number over a cell, so that odds are never shown by shade alone. */
export function drawOdds(percent: number, text: string, size: number, palette: Palette) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  pen.fillStyle = percent === 0 ? palette.pole : palette.shade;
  pen.globalAlpha = percent === 0 ? 1 : 0.3 + percent * 0.007;
  pen.roundRect(size * 0.05, size * 0.05, size * 0.9, size * 0.88, size * 0.16);
  pen.fill();
  pen.globalAlpha = 1;
  if (percent === 0 || percent === 100) {
    pen.translate(size * 0.15, size * 0.14);
    pen.scale((size * 0.7) / 24, (size * 0.7) / 24);
    pen.strokeStyle = percent ? palette.pole : palette.shade;
    pen.lineWidth = percent ? 2.8 : 3.4;
    pen.lineCap = pen.lineJoin = "round";
    pen.stroke(new Path2D(percent ? MINE_PATH : TICK_PATH));
  } else {
    pen.fillStyle = palette.pole;
    pen.font = `500 ${Math.round(size * 0.46)}px ${palette.font}`;
    pen.textAlign = "center";
    pen.fillText(text, size / 2, size * 0.65, size * 0.82);
  }
  return canvas;
}
