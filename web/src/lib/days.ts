import { useSyncExternalStore } from "react";

export const DAY_MS = 86_400_000;
const CHECK_MS = 30_000;

/** The calendar day of a moment where this device is, counted from 1 January 1970. */
export function dayOf(moment: number): number {
  const date = new Date(moment);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export const today = () => dayOf(Date.now());

/** A day as "2027-01-31". */
export const dateOfDay = (day: number) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** The day of a text such as "2027-01-31", or NaN if it is no date. */
export function dayOfDate(date: string): number {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY_MS : Number.NaN;
  return Number.isNaN(day) || dateOfDay(day) !== date ? Number.NaN : day;
}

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
