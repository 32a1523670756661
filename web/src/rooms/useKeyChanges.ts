import { localChanges } from "../lib/preference.ts";
import { useSignal } from "../lib/store.ts";

/** A key may arrive late, from a backup or another device. The wait lets its setting load first. */
export const useKeyChanges = (listener: () => void) =>
  useSignal(localChanges, () => void setTimeout(listener));
