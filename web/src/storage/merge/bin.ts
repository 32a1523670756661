// The markers of deleted things and, for a while, the things themselves.
import { DAY_MS } from "../../lib/days.ts";
import type { Device } from "../device.ts";
import type { State } from "./markers.ts";

const STORE = "deleted";
/** No more than this is believed to have passed between two visits, in case the clock is wrong. */
const LONGEST_STEP_MS = 7 * DAY_MS;
/** Thirty days are left even if the clock leaps. */
const KEPT_MS = 30 * DAY_MS + LONGEST_STEP_MS;

/** `age` is the time that this device has seen pass, up to `agedAt` on its own clock. */
export type BinRow = State & { version: 1; age: number; agedAt: number; isErasing?: boolean };

export class Bin {
  readonly otherTabs;

  constructor(private readonly device: Device) {
    this.otherTabs = device.otherTabs(STORE);
  }

  keys(): Promise<string[]> {
    return this.device.collectionDatabase.run((one) => one.getAllKeys(STORE) as Promise<string[]>);
  }

  get(key: string): Promise<BinRow | undefined> {
    return this.device.collectionDatabase.run((one) => one.get(STORE, key));
  }

  async all(): Promise<[string, BinRow][]> {
    const rows = (await this.keys()).map(async (key) => [key, await this.get(key)] as const);
    return (await Promise.all(rows)).flatMap(([key, row]) => (row ? [[key, row]] : []));
  }

  async put(key: string, row: BinRow): Promise<void> {
    await this.device.collectionDatabase.run((one) => one.put(STORE, row, key));
    this.otherTabs.postMessage(key);
  }

  /** Drops what has been kept long enough. Its marker stays. */
  async age(now: number): Promise<void> {
    await this.device.collectionDatabase.run(async (connection) => {
      const { store, done } = connection.transaction(STORE, "readwrite");
      async function older(key: IDBValidKey): Promise<void> {
        const row: BinRow = await store.get(key);
        if (row.age > KEPT_MS && Object.keys(row.content).length === 0) return;
        if (row.age <= KEPT_MS && Math.abs(now - row.agedAt) < DAY_MS) return;
        const age = row.age + Math.min(Math.max(now - row.agedAt, 0), LONGEST_STEP_MS);
        await store.put({ ...row, age, agedAt: now, ...(age > KEPT_MS && { content: {} }) }, key);
      }
      await Promise.all([store.getAllKeys().then((keys) => Promise.all(keys.map(older))), done]);
    });
  }
}
