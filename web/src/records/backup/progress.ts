import { Store } from "../../lib/store.ts";

/** How much of a backup has been imported, from 0 to 1. It goes on while other pages are shown. */
export const backupProgress = new Store<number | null>(null);
