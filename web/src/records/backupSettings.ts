import { bestOfBoth, isBestsKey } from "../games/memory/bests.ts";
import { PREFIX } from "../lib/preference.ts";
import { reportTrouble } from "../lib/trouble.ts";

/** Every preference as it is stored. The keys to seats in rooms are not preferences. */
export function storedSettings(): [string, string][] {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** Takes the settings that this device lacks, and of two bests the better. */
export function mergeSettings(settings: [string, string][]): void {
  for (const [key, theirs] of settings.filter(([key]) => key.startsWith(PREFIX))) {
    try {
      const ours = localStorage.getItem(key);
      localStorage.setItem(key, ours === null ? theirs : merged(key, ours, theirs));
      dispatchEvent(new StorageEvent("storage", { key }));
    } catch (error) {
      // Any other error is a best that cannot be read, and then ours stays.
      if (error instanceof DOMException) reportTrouble(error);
    }
  }
}

function merged(key: string, ours: string, theirs: string): string {
  if (!isBestsKey(key)) return ours;
  const [a, b] = [JSON.parse(ours), JSON.parse(theirs)];
  const value = bestOfBoth(a.value, b.value);
  const sound = a.version === b.version && Object.values(value).every(Number.isInteger);
  return sound ? JSON.stringify({ ...a, value }) : ours;
}
