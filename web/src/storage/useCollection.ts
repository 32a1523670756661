import { use, useEffect } from "react";
import { useStore } from "../lib/store.ts";
import type { Collection, Stored } from "./collection.ts";

/** A collection's items, or null while they are being read. */
export function useCollection<Item extends Stored>(
  collection: Pick<Collection<Item>, "all" | "items">,
): Item[] | null {
  useEffect(() => void collection.all(), [collection]);
  return useStore(collection.items);
}

const readings = new WeakMap<object, Promise<unknown>>();

/** Holds a page back until these are read, so that it is drawn once, and whole. */
export function useRead(...collections: Pick<Collection<Stored>, "all">[]): void {
  const awaited = collections.map((collection) => {
    // React's `use` needs the same promise on every render.
    const reading = readings.get(collection) ?? collection.all();
    readings.set(collection, reading);
    return reading;
  });
  for (const reading of awaited) use(reading);
}
