import { type ComponentType, useEffect } from "react";
import { HAS_ROOMS } from "../lib/address.ts";
import { Store, useStore } from "../lib/store.ts";

const AFTER_FIRST_BOARD_MS = 1500;
const line = new Store<ComponentType | null>(null);

/** Sync's news, whose code comes after the first board's. */
export function SyncNews() {
  useEffect(() => {
    if (!HAS_ROOMS || line.get()) return;
    const load = () =>
      import("../devices/SyncLine.tsx").then(
        ({ SyncLine }) => line.set(SyncLine),
        // Offline it cannot be loaded, and has nothing to say.
        () => {},
      );
    const timer = setTimeout(load, AFTER_FIRST_BOARD_MS - performance.now());
    return () => clearTimeout(timer);
  }, []);
  const Line = useStore(line);
  return Line && <Line />;
}
