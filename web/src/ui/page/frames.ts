/** Resolves once the next frame is on its way to the screen. */
export function afterPaint(): Promise<void> {
  return new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
}
