import { PREFIX } from "../../lib/preference.ts";
import { unsaved } from "../../lib/unsaved.ts";
import type { AnyModule } from "../../play/module.ts";
import { games } from "../../play/registry.ts";

/** Every preference as it is stored. That includes makers' room tokens, but no guest's. */
export function storedSettings(): [string, string][] {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** Takes the settings that this device lacks. Where both have one, its game may join the two. */
export async function mergeSettings(settings: [string, string][]): Promise<void> {
  const modules = await Promise.all(games.map((game) => game.load()));
  for (const [key, theirs] of settings.filter(([key]) => key.startsWith(PREFIX))) {
    await unsaved.attempt(`backup:${key}`, () => {
      const ours = localStorage.getItem(key);
      localStorage.setItem(key, ours === null ? theirs : merged(modules, key, ours, theirs));
      dispatchEvent(new StorageEvent("storage", { key }));
    });
  }
}

function merged(modules: AnyModule[], key: string, ours: string, theirs: string): string {
  try {
    const [a, b] = [JSON.parse(ours), JSON.parse(theirs)];
    const value = modules
      .map((module) => module.mergeSetting?.(key.slice(PREFIX.length), a.value, b.value))
      .find((one) => one !== undefined);
    return value !== undefined && a.version === b.version ? JSON.stringify({ ...a, value }) : ours;
  } catch {
    // One of the two cannot be read, so ours stays.
    return ours;
  }
}
