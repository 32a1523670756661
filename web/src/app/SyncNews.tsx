import { useEffect } from "react";
import { HAS_ROOMS } from "../lib/address.ts";
import { Store, useStore } from "../lib/store.ts";

type Parts = typeof import("../devices/SyncLine.tsx");

const AFTER_FIRST_BOARD_MS = 1500;
const parts = new Store<Parts | null>(null);

/** Sync's news or its warning, whose code comes after the first board's. */
export function SyncNews({ part }: { part: keyof Parts }) {
  useEffect(() => {
    if (!HAS_ROOMS || parts.get()) return;
    const load = () =>
      import("../devices/SyncLine.tsx").then(
        (loaded) => parts.set(loaded),
        // Offline it cannot be loaded, and has nothing to say.
        () => {},
      );
    const timer = setTimeout(load, AFTER_FIRST_BOARD_MS - performance.now());
    return () => clearTimeout(timer);
  }, []);
  const Part = useStore(parts)?.[part];
  return Part && <Part />;
}
