import { useEffect } from "react";
import { useStore } from "../lib/store.ts";
import type { Collection, Stored } from "./collection.ts";

/** A collection's items, or null while they are being read. */
export function useCollection<Item extends Stored>(
  collection: Pick<Collection<Item>, "all" | "items">,
): Item[] | null {
  useEffect(() => void collection.all(), [collection]);
  return useStore(collection.items);
}
