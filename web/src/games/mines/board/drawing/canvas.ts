/** An opaque drawing context, on a new canvas unless one is given. */
export function penFor(canvas = document.createElement("canvas")): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  return penFor(Object.assign(document.createElement("canvas"), { width, height }));
}
