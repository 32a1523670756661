import { useEffect } from "react";
import { afterPaint } from "../ui/page/frames.ts";
import { engine } from "./engine.ts";

const LONGEST_DELAY_MS = 2000;

const startEngine = () => engine.warmUp();

/**
 * Starts the engine, or does `work` that starts it, once that cannot compete with the page's first
 * drawing and click. A request that comes sooner starts it at once.
 */
export function useWarmUp(work: () => void = startEngine): void {
  useEffect(() => {
    // How long the page has taken so far tells how slow the device is.
    void afterPaint().then(() => setTimeout(work, Math.min(performance.now(), LONGEST_DELAY_MS)));
  }, [work]);
}
