import { prefersStillness } from "../../../../ui/page/theme.ts";

const FADE_MS = 280;
const RECENT_MS = 80;

/** Lets a flicked board slide on and settle. */
export class Glide {
  private steps: { x: number; y: number; at: number }[] = [];
  private frame = 0;

  constructor(private readonly pan: (x: number, y: number) => void) {}

  get moving(): boolean {
    return this.frame !== 0;
  }

  /** Notes a step of the drag. */
  track(x: number, y: number): void {
    this.steps = [...this.recentSteps(), { x, y, at: performance.now() }];
  }

  start(): void {
    const steps = this.recentSteps();
    let x = steps.reduce((sum, step) => sum + step.x, 0) / RECENT_MS;
    let y = steps.reduce((sum, step) => sum + step.y, 0) / RECENT_MS;
    let last = performance.now();
    const slide = () => {
      const elapsed = performance.now() - last;
      last += elapsed;
      this.pan(x * elapsed, y * elapsed);
      x *= Math.exp(-elapsed / FADE_MS);
      y *= Math.exp(-elapsed / FADE_MS);
      this.frame = Math.hypot(x, y) > 0.08 ? requestAnimationFrame(slide) : 0;
    };
    if (!prefersStillness()) slide();
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  private recentSteps() {
    return this.steps.filter(({ at }) => performance.now() - at < RECENT_MS);
  }
}
