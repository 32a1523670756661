import { useSyncExternalStore } from "react";

const DAY_MS = 86_400_000;
const CHECK_MS = 30_000;

/** The calendar day of a moment where this device is, counted from 1 January 1970. */
export function dayOf(moment: number): number {
  const date = new Date(moment);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export const today = () => dayOf(Date.now());

// A timer set for midnight would run late on a device that has slept.
function watchDay(listener: () => void): () => void {
  const timer = setInterval(listener, CHECK_MS);
  document.addEventListener("visibilitychange", listener);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", listener);
  };
}

export const useToday = () => useSyncExternalStore(watchDay, today);
