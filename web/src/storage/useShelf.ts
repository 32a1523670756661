import { useEffect } from "react";
import { useStore } from "../store.ts";
import type { Shelf, Stored } from "./shelf.ts";

/** A shelf's items, or null while they are being read. */
export function useShelf<Item extends Stored>(shelf: Shelf<Item>): Item[] | null {
  useEffect(() => void shelf.all(), [shelf]);
  return useStore(shelf.items);
}
