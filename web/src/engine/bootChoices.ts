import type { Boot } from "./workerMessages.ts";

/** What only the page can know: a worker sees neither its address nor the touch screen. */
export const bootChoices = (): Pick<Boot, "stock" | "ios"> => ({
  stock: new URLSearchParams(location.search).get("engine") === "stock",
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  ios:
    /iPad|iPhone|iPod/.test(navigator.userAgent) ||
    (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1),
});
